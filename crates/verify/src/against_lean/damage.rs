//! Ways to spoil a certificate. Some leave it valid, such as a swap of two equals in an order.

use meltgrid_proof::iceberg::Fate;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::certificate::{Certificate, Claim};

#[derive(Clone, Debug)]
pub enum Damage {
    Cols(Change),
    Cell(Index, u8),
    /// The time at one place changes, and with it the next few of the same value.
    Times(Index, usize, Change),
    FewerTimes,
    MoreTimes,
    Step(Change),
    OtherFate,
    SwapInOrder(Index, usize),
    DropFromOrder(Index),
    RepeatInOrder(Index, usize),
    ChangeInOrder(Index, Change),
}

#[derive(Clone, Copy, Debug)]
pub enum Change {
    By(i32),
    To(u32),
}

impl Change {
    fn apply(self, number: &mut u32) {
        *number = match self {
            Self::By(difference) => number.wrapping_add_signed(difference),
            Self::To(new) => new,
        };
    }
}

/// Up to three damages, and often none.
pub fn damages() -> impl Strategy<Value = Vec<Damage>> {
    use Change::{By, To};
    use Damage::*;
    let change =
        || select(&[By(1), By(-1), By(1), By(-1), By(2), By(-2), To(0), To(1), To(u32::MAX)]);
    let place = any::<Index>;
    let damage = prop_oneof![
        1 => change().prop_map(Cols),
        3 => (place(), select(b"\0\0\x01\x01\x02\x0a\xff.XL")).prop_map(|(at, new)| Cell(at, new)),
        4 => (place(), select(&[1, 1, 2, 300]), change()).prop_map(|(at, run, how)| Times(at, run, how)),
        1 => select(&[FewerTimes, MoreTimes]),
        5 => change().prop_map(Step),
        2 => Just(OtherFate),
        2 => (place(), 1..6_usize).prop_map(|(at, ahead)| SwapInOrder(at, ahead)),
        1 => place().prop_map(DropFromOrder),
        1 => (place(), 1..6_usize).prop_map(|(at, ahead)| RepeatInOrder(at, ahead)),
        1 => (place(), change()).prop_map(|(at, how)| ChangeInOrder(at, how)),
    ];
    prop::collection::vec(damage, 0..=3)
}

impl Damage {
    pub fn apply(&self, certificate: &mut Certificate) {
        let Certificate { cols, cells, times, order, claim } = certificate;
        let (cells, times, listed) = (cells.to_mut(), times.to_mut(), order.len());
        match *self {
            Self::Cols(change) => {
                let mut width = *cols as u32;
                change.apply(&mut width);
                *cols = width as usize;
            }
            Self::Cell(at, new) => *at.get_mut(cells) = new,
            Self::Times(at, count, change) if !times.is_empty() => {
                let (first, old) = (at.index(times.len()), *at.get(times));
                let alike = times[first..].iter_mut().filter(|time| **time == old);
                alike.take(count).for_each(|time| change.apply(time));
            }
            Self::FewerTimes => drop(times.pop()),
            Self::MoreTimes => times.push(0),
            Self::Step(change) => {
                let (Claim::SwansMeet(step)
                | Claim::Iceberg(Fate::Splits(step) | Fate::MeltsAway(step))
                | Claim::CheeseIsGone(step)) = claim;
                change.apply(step);
            }
            // The likeliest false claim is that an iceberg melts away whole, in its true last year.
            Self::OtherFate => {
                if let Claim::Iceberg(fate) = claim {
                    *fate = match *fate {
                        Fate::Splits(_) => {
                            Fate::MeltsAway(times.iter().copied().max().unwrap_or(0))
                        }
                        Fate::MeltsAway(year) => Fate::Splits(year.saturating_sub(1)),
                    };
                }
            }
            Self::SwapInOrder(at, ahead) if listed > 0 => {
                order.swap(at.index(listed), (at.index(listed) + ahead) % listed);
            }
            Self::DropFromOrder(at) if listed > 0 => drop(order.remove(at.index(listed))),
            Self::RepeatInOrder(at, ahead) if listed > 0 => {
                order[(at.index(listed) + ahead) % listed] = *at.get(order);
            }
            Self::ChangeInOrder(at, change) if listed > 0 => change.apply(at.get_mut(order)),
            // There is nothing of that kind to damage.
            _ => {}
        }
    }
}
