//! The picture of Gomoku's study board.

use super::{BLACK, GomokuEditor, LETTER, MARK, MOVE, RULE, SIDE, WHITE};
use crate::games::gomoku::coach::analyst::{Candidate, Survey};
use crate::games::gomoku::coach::{Threat, threat_name};
use crate::games::gomoku::rules::{OpeningName, Stone};
use crate::games::gomoku::view::board::{
    Board, Finish, LINE_SHOWN, column_letter, ink_on, on_wood, square,
};
use crate::games::gomoku::view::colour_name;
use crate::gfx::{Point, Rect};
use crate::model::{Cell, Choice, Extent};
use crate::play::{Control, STUDY_ROOM, StudyContext, Target};
use crate::text::{Label, Message, Text, Words};
use crate::ui::{Colour, Painter, Style};

const PANEL: Rect = STUDY_ROOM.after(240);

fn triangle(painter: &mut Painter, centre: Point, colour: Colour) {
    (0..6).for_each(|row| {
        painter.fill(
            Rect::new(centre.x - (row + 1) / 2, centre.y - 3 + row, 1 + (row + 1) / 2 * 2, 1),
            colour,
        )
    });
}

fn colour_of(candidate: &Candidate, is_best: bool) -> Colour {
    match candidate {
        Candidate { win_in: Some(_), .. } => Colour::Yellow,
        Candidate { lost_in: Some(_), .. } => Colour::RedLight,
        _ if is_best => Colour::GreenLight,
        _ => Colour::CyanLight,
    }
}

impl GomokuEditor {
    fn survey(&self, context: &StudyContext) -> Option<&Survey> {
        self.analysis.finding.as_ref().filter(|_| context.shows_coach)
    }

    pub(super) fn draw_board(&self, context: &StudyContext, painter: &mut Painter) {
        let (diagram, board) = (&self.diagram, Board::new(self.diagram.stones.extent()));
        board.draw_grid(STUDY_ROOM, painter);
        let red = on_wood(painter, [Colour::RedDark, Colour::RedLight]);
        let blue = on_wood(painter, [Colour::BlueDark, Colour::BlueLight]);
        for (cell, stone) in
            diagram.stones.extent().cells().filter_map(|cell| Some((cell, diagram.stones[cell]?)))
        {
            board.draw_stone(
                painter,
                board.point(cell),
                stone,
                if self.is_numbered { Finish::Blank } else { Finish::Solid },
            );
        }
        for (number, &cell) in (1..).zip(&diagram.played) {
            let is_last = number == diagram.played.len();
            match diagram.stones[cell] {
                Some(stone) if self.is_numbered => painter.tiny(
                    board.point(cell),
                    if is_last { Colour::Red } else { ink_on(stone) },
                    number,
                ),
                _ if is_last => painter.disc(square(board.point(cell), 5), Colour::Red),
                _ => {}
            }
        }
        self.forbidden.iter().for_each(|&cell| board.draw_cross(painter, cell, red));
        let survey = self.survey(context);
        match survey.iter().flat_map(|it| &it.candidates).find(|it| Some(it.cell) == context.cursor)
        {
            Some(pointed) => {
                for (number, &cell) in (1..=LINE_SHOWN).zip(&pointed.line) {
                    let stone = Stone::after(diagram.to_move as usize + number - 1);
                    board.draw_stone(
                        painter,
                        board.point(cell),
                        stone,
                        if painter.look.theme.blends() { Finish::Ghost } else { Finish::Blank },
                    );
                    painter.tiny(board.point(cell), ink_on(stone), number);
                }
            }
            None => survey.into_iter().for_each(|survey| self.draw_survey(survey, board, painter)),
        }
        for (index, branch) in self.branches.iter().enumerate() {
            painter.outline(
                square(board.point(branch.cell), board.pitch - 2),
                if index == 0 { Colour::Blue } else { Colour::Purple },
            );
        }
        for mark in &diagram.marks {
            for cell in
                mark.cells().into_iter().filter(|&cell| diagram.stones.extent().contains(cell))
            {
                let (centre, ink) = (board.point(cell), diagram.stones[cell].map_or(blue, ink_on));
                match mark.name.as_str() {
                    "TR" => triangle(painter, centre, ink),
                    "SQ" => painter.outline(square(centre, 7), ink),
                    "CR" => painter.disc(square(centre, 5), ink),
                    "MA" => board.draw_cross(painter, cell, ink),
                    _ => {
                        let text: String = mark.text().chars().skip(3).take(2).collect();
                        let width = painter.width(&*text);
                        painter.rounded(
                            square(centre, 11).centred(width + 4, 11),
                            Colour::YellowLight,
                        );
                        painter.text(
                            square(centre, 11).centred(width, 11),
                            Style::of(Colour::Ink).flat(),
                            &*text,
                        );
                    }
                }
            }
        }
        context.cursor.into_iter().for_each(|cell| board.draw_brackets(painter, cell, red));
        painter.keep_clear(board.area());
    }

    fn draw_survey(&self, survey: &Survey, board: Board, painter: &mut Painter) {
        if self.shows_threats {
            // Against a three nearly all points lose, and those far away need no warning.
            let is_near =
                |cell: &&Cell| self.diagram.order.iter().any(|stone| stone.reach_to(**cell) <= 2);
            survey
                .losing
                .iter()
                .filter(is_near)
                .for_each(|&cell| painter.fill(square(board.point(cell), 3), Colour::Red));
            for it in &survey.threats {
                let side = if it.threat >= Threat::DoubleThree { 7 } else { 5 };
                let area = square(
                    board.point(it.cell).moved(if it.by == Stone::Black { -2 } else { 2 }, 0),
                    side,
                );
                painter.rounded(
                    area,
                    if it.threat >= Threat::DoubleThree { Colour::Red } else { Colour::Slate },
                );
                painter.fill(area.inset(1, 1), ink_on(it.by.other()));
            }
        }
        for (index, candidate) in survey.candidates.iter().enumerate() {
            let centre = board.point(candidate.cell);
            painter.disc(square(centre, board.pitch.min(13) + 2), Colour::Ink);
            painter.disc(square(centre, board.pitch.min(13)), colour_of(candidate, index == 0));
            match (candidate.win_in, candidate.lost_in) {
                (Some(plies), _) => {
                    painter.tiny(centre, Colour::Ink, format_args!("W{}", plies.div_ceil(2)))
                }
                (_, Some(plies)) => {
                    painter.tiny(centre, Colour::Ink, format_args!("L{}", plies / 2))
                }
                _ => painter.tiny(centre, Colour::Ink, candidate.chance),
            }
        }
    }

    /// Of the point under the cursor.
    fn pointed(&self, context: &StudyContext) -> Option<Message> {
        let (survey, cell) =
            self.survey(context).filter(|_| self.shows_threats).zip(context.cursor)?;
        let threats = survey.threats.iter().filter(|it| it.cell == cell);
        match threats.max_by_key(|it| it.threat) {
            _ if survey.losing.contains(&cell) => Some(Text("study.loses").into()),
            threat => threat.map(|it| {
                Message::from(Text("study.would-make"))
                    .and([colour_name(it.by)])
                    .and([threat_name(it.threat)])
            }),
        }
    }

    pub(super) fn draw_panel(&self, context: &StudyContext, painter: &mut Painter) {
        painter.fill(PANEL, Colour::Black);
        painter.panel(PANEL);
        let (inside, diagram) = (PANEL.inset(4, 3), &self.diagram);
        context.palette(painter, inside.band(0, 18).column(0, 24), 3, draw_tool);
        let status = inside.band(37, 14);
        painter.disc(square(status.column(0, 13).centre(), 13), Colour::Wood);
        SMALL.draw_stone(
            painter,
            status.column(0, 13).centre(),
            self.winner.unwrap_or(diagram.to_move),
            Finish::Solid,
        );
        context.keys.button(status.column(0, 14), Target::Control(SIDE));
        context.keys.button(status.after(14), Target::Control(RULE));
        let (rule, doubt) =
            (Label(diagram.rule().name()), if diagram.rule.is_none() { "?" } else { "" });
        painter.text(status.after(16), Style::BODY, Text("study.rule").with(&[&rule, &doubt]));
        let is_in_turn = diagram
            .order
            .iter()
            .take(3)
            .enumerate()
            .all(|(index, &cell)| diagram.stones[cell] == Some(Stone::after(index)));
        let name = OpeningName::of(diagram.stones.extent(), &diagram.played).filter(|_| is_in_turn);
        name.into_iter().for_each(|name| {
            painter.text(inside.band(50, 12), Style::of(Colour::CyanLight).centred(), name)
        });

        let list = inside.band(63, 70);
        painter.recess(list);
        match (self.winner, self.survey(context)) {
            (Some(winner), _) => painter.text(
                list,
                Style::GOLD.centred(),
                Text(["gomoku.black-wins", "gomoku.white-wins"][winner as usize]),
            ),
            (None, Some(survey)) => {
                self.draw_candidates(survey, list.inset(2, 1), context, painter)
            }
            (None, None) => context.coach_is_off(painter, list),
        }
        let pointed = self.pointed(context);
        let rest: &dyn Words =
            if self.title.is_empty() { &context.tool.label } else { &self.title.as_str() };
        context.say(painter, inside.below(135), pointed.as_ref().map(|it| it as _), rest);
    }

    fn draw_candidates(
        &self,
        survey: &Survey,
        list: Rect,
        context: &StudyContext,
        painter: &mut Painter,
    ) {
        for (index, candidate) in survey.candidates.iter().enumerate() {
            let (row, style) =
                (list.band(1 + 11 * index as i32, 11), Style::of(colour_of(candidate, index == 0)));
            context.keys.button(row, Target::Item(index));
            if context.cursor == Some(candidate.cell) {
                painter.fill(row, Colour::BlueDark);
            }
            let (row, number) =
                (row.inset(1, 0), self.diagram.stones.extent().height - candidate.cell.y);
            painter.text(
                row,
                Style::BODY,
                format_args!("{}{number}", column_letter(candidate.cell.x)),
            );
            match (candidate.win_in, candidate.lost_in) {
                (Some(plies), _) => painter.text(
                    row.after(19),
                    style.right(),
                    Text("study.win").with(&[&plies.div_ceil(2)]),
                ),
                (_, Some(plies)) => painter.text(
                    row.after(19),
                    style.right(),
                    Text("study.loss").with(&[&(plies / 2)]),
                ),
                _ => painter.text(row, style.right(), format_args!("{}%", candidate.chance)),
            }
        }
        let more = if self.analysis.is_thinking() { "…" } else { "" };
        painter.text(
            list.below(56),
            Style::QUIET.centred(),
            Text("study.depth").with(&[&survey.depth, &more]),
        );
    }
}

const SMALL: Board = Board::new(Extent::new(20, 20));

fn draw_tool(painter: &mut Painter, tool: Control, area: Rect) {
    let centre = area.centre();
    match tool {
        MOVE => [(-3, Stone::White), (3, Stone::Black)].into_iter().for_each(|(dx, stone)| {
            SMALL.draw_stone(painter, centre.moved(dx, 0), stone, Finish::Solid)
        }),
        BLACK | WHITE => {
            painter.disc(square(centre, 13), Colour::Wood);
            SMALL.draw_stone(
                painter,
                centre,
                if tool == BLACK { Stone::Black } else { Stone::White },
                Finish::Solid,
            )
        }
        MARK => triangle(painter, centre, Colour::Yellow),
        LETTER => painter.text(area, Style::GOLD.centred(), "A"),
        _ => painter.cross(area.centred(9, 8), Colour::RedLight),
    }
}
