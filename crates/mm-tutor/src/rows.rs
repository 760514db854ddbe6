use mm_core::{Row, RowNumber, Rules};

/// Some of the rows of a board, of which there are at most 128.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RowSet(u128);

impl RowSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const MOST: usize = u128::BITS as usize;

    /// `rows` up to the first illegal guess, and no more than a set can hold.
    pub(crate) fn citable(rules: Rules, rows: &[Row]) -> &[Row] {
        let legal = rows.iter().take_while(|row| rules.check(row.guess).is_ok());
        &rows[..legal.count().min(Self::MOST)]
    }

    pub(crate) fn all(rows: &[Row]) -> Self {
        (0..rows.len()).map(RowNumber::from_index).collect()
    }

    pub(crate) fn with(self, row: RowNumber) -> Self {
        Self(self.0 | 1 << row.index())
    }

    pub(crate) fn without(self, row: RowNumber) -> Self {
        Self(self.0 & !(1 << row.index()))
    }

    /// Drops each row in turn, if the rest are still enough.
    pub(crate) fn minimal(mut self, is_enough: impl Fn(Self) -> bool) -> Self {
        for row in self.iter() {
            if is_enough(self.without(row)) {
                self = self.without(row);
            }
        }
        self
    }

    pub(crate) fn select(self, rows: &[Row]) -> Vec<Row> {
        self.iter().map(|row| rows[row.index()]).collect()
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = RowNumber> + Clone {
        let rest = std::iter::successors(Some(self.0), |&bits| Some(bits & bits.wrapping_sub(1)));
        (rest.take_while(|&bits| bits != 0))
            .map(|bits| RowNumber::from_index(bits.trailing_zeros() as usize))
    }
}

impl FromIterator<RowNumber> for RowSet {
    fn from_iter<I: IntoIterator<Item = RowNumber>>(rows: I) -> Self {
        rows.into_iter().fold(Self::NONE, Self::with)
    }
}

/// A row that an argument may cite, with its number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CitedRow {
    pub(crate) number: RowNumber,
    pub(crate) row: Row,
}

impl CitedRow {
    pub(crate) fn all(rows: &[Row], set: RowSet) -> Vec<Self> {
        let cite = |number: RowNumber| Self {
            number,
            row: rows[number.index()],
        };
        set.iter().map(cite).collect()
    }

    pub(crate) fn marks(self) -> u8 {
        self.row.feedback.total() as u8
    }

    pub(crate) fn black(self) -> u8 {
        self.row.feedback.black()
    }
}
