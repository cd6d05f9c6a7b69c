//! A thread that is bound by the filters of system calls, and starts every confined process.
//!
//! The kernel takes over 2 ms to compile the filters. A process inherits those of the thread that starts it,
//! so this way they are compiled only once, and the supervisor's own thread stays free.

use std::process::{Child, Command};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::{calls, powers};

type Order = (Command, Sender<io::Result<Child>>);

static ORDERS: LazyLock<Sender<Order>> = LazyLock::new(|| {
    let (sender, orders) = mpsc::channel::<Order>();
    // If the thread cannot start, each order fails since nobody takes it.
    let _ = thread::Builder::new().spawn(move || {
        powers::end_offers();
        let bound =
            calls::enforce_on_this_thread().map_err(|cause| format!("seccomp fails: {cause}"));
        for (mut command, reply) in orders {
            let child = bound.clone().map_err(io::Error::other).and_then(|()| command.spawn());
            // The command holds one end of each of the program's pipes.
            drop(command);
            let _ = reply.send(child);
        }
    });
    sender
});

pub fn spawn(command: Command) -> io::Result<Child> {
    let (reply, child) = mpsc::channel();
    let _ = ORDERS.send((command, reply));
    child.recv().map_err(|_| io::Error::other("there is no thread to start it"))?
}
