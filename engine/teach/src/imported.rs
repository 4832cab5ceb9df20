//! A teacher's problem, read from a game record and judged by its tree of moves.

mod markup;
mod right;
mod tree;
mod unmarked;
mod wording;

use std::sync::Arc;

use ponnuki_records::Record;
use ponnuki_rules::{Colour, Fault, GoGame, Message, Move, Options, Rng, Rules, Start};

pub(crate) use self::markup::Markup;
use self::tree::{Node, Tree};
use crate::{Judge, Page, Ruling, Standing, Words};

impl Page {
    /// A problem that follows the variations of a record, such as a teacher's SGF file.
    ///
    /// Where the record gives the opponent several defences, `seed` chooses among them; 0 takes the first of each.
    /// `docs/progress.md` says how the right lines are marked.
    ///
    /// ```
    /// use ponnuki_records::Reader;
    /// use ponnuki_rules::Move;
    /// use ponnuki_teach::Page;
    ///
    /// let sgf = b"(;SZ[5]AB[ad]AW[ae]C[Capture it.](;B[cc];W[be])(;B[be]C[Correct]))";
    /// let page = Page::from_record(Reader::new().read(sgf)?.first(), 0).expect("it is a problem");
    /// let b1 = page.game().topology().parse("B1").expect("a point of this board");
    /// assert_eq!(page.check().answers, [Move::Place(b1)]);
    /// # Ok::<(), ponnuki_records::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the record is no problem, or a right line cannot be played.
    pub fn from_record(record: &Record, seed: u64) -> Result<Self, Message> {
        let start = record.main_line().find(|&node| !tree::leads_to_note(record, node)).unwrap_or(record.root());
        let board = record.state(start).board;
        let stones: Vec<_> = Colour::BOTH.into_iter().flat_map(|colour| board.stones(colour)).collect();
        if stones.is_empty() {
            return Err(Message::new("error-imported-no-stones"));
        }
        if let Some(&stone) = stones.iter().find(|&&stone| board.liberties(stone).is_empty()) {
            return Err(Message::new("error-lesson-no-liberty").with("point", board.topology().name(stone)));
        }
        let right = right::lines(record, start)?;
        let first = record.nodes().filter(|node| right.contains(node)).find_map(|node| record.played(node));
        let (learner, _) = first.ok_or_else(|| Message::new("error-imported-no-answer"))?;

        let opening = Start { to_move: Some(learner), ..Start::default() };
        let game = GoGame::new(Rules::new(board, Options::default(), None), &opening);
        let game = game.map_err(|fault| fault.cause().clone())?;
        let tree = Tree::read(record, start, &game, &right)?;
        let text = tree.root().comment.as_deref().map(Arc::from);
        let markup = tree.root().markup.clone();
        Ok(Self { text, markup, ..Self::judged(game, Arc::new(Teacher { tree, learner, seed })) })
    }
}

/// Knows only what the record says.
#[derive(Debug)]
struct Teacher {
    tree: Tree,
    learner: Colour,
    seed: u64,
}

impl Teacher {
    /// The reply to a right move, unless its line ends there.
    fn defence<'a>(&'a self, node: &'a Node, turn: usize) -> Option<&'a Node> {
        let defences: Vec<_> = self.tree.right_children(node).collect();
        let mut rng = Rng::new(Rng::new(self.seed).next_u64() ^ turn as u64);
        defences.get(if self.seed == 0 { 0 } else { rng.below(defences.len()) }).copied()
    }
}

impl Judge for Teacher {
    fn task(&self, _: &GoGame) -> Message {
        Message::new("imported-task").with("colour", self.learner.name())
    }

    fn idea(&self, _: &GoGame) -> Message {
        Message::new("imported-idea")
    }

    fn answers(&self, _: &GoGame, past: &[Move]) -> Result<Vec<Move>, Fault> {
        let node = self.tree.follow(past.iter().copied());
        Ok(node.into_iter().flat_map(|node| self.tree.right_children(node)).map(|child| child.played).collect())
    }

    fn rule(&self, _: &GoGame, past: &[Move], played: Move) -> Result<Ruling, Fault> {
        let Some(node) = self.tree.follow(past.iter().copied().chain([played])) else {
            return Ok(Ruling::new(Standing::Unknown, Message::new("imported-outside")));
        };
        let mut line: Vec<&Node> = [node].into_iter().chain(self.defence(node, past.len())).collect();
        let last = line[line.len() - 1];
        let (standing, usual) = match self.tree.right_children(last).next() {
            Some(_) => (Standing::Open, "imported-go-on"),
            None if node.is_right => (Standing::Solved, "teach-right"),
            None => (Standing::Failed, "imported-wrong"),
        };
        if standing != Standing::Open {
            line.extend(self.tree.continuation(last));
        }
        let comments: Vec<&str> = line.iter().filter_map(|node| node.comment.as_deref()).collect();
        let words =
            if comments.is_empty() { Message::new(usual).into() } else { Words::Text(comments.join("\n\n").into()) };
        let mut ruling = Ruling::new(standing, words);
        ruling.replies = line[1..].iter().map(|node| node.played).collect();
        line.iter().for_each(|node| ruling.markup.add(&node.markup));
        Ok(ruling)
    }
}
