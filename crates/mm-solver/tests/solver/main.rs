//! The solver against published figures and against a naive solver.

mod known;
mod naive;
mod refusals;
