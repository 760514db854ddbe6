//! The solver against published figures and against a naive solver.

mod analysis;
mod known;
mod naive;
mod refusals;
mod remainder;
