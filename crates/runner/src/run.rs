//! Runs a program once.

use std::ffi::OsString;
use std::fs;

use crate::confinement::access::Room;
use crate::request::Request;
use crate::{Error, Limits, Outcome, Program, Runner};

impl Runner {
    /// Runs a program on an input. The input is a file, so it need not be read, and seeking
    /// works.
    pub fn run(
        &mut self,
        program: &Program,
        input: &[u8],
        limits: Limits,
    ) -> Result<Outcome, Error> {
        self.run_with(program, &[], &[], input, limits)
    }

    /// Runs it with further arguments. Each of the `files`, a name and its bytes, is put into the folder in
    /// which a built program starts.
    pub fn run_with(
        &mut self,
        program: &Program,
        arguments: &[&str],
        files: &[(&str, &[u8])],
        input: &[u8],
        limits: Limits,
    ) -> Result<Outcome, Error> {
        let work = self.work_folder()?;
        for (name, bytes) in files {
            fs::write(work.join(name), bytes)?;
        }
        let access =
            self.confinement.as_ref().zip(program.built.as_ref()).map(|(confinement, built)| {
                let mut readable = built.needs.readable.clone();
                readable.push(built.folder().into());
                confinement.access(&readable, &work, Room::FOR_A_RUN)
            });
        let request = Request {
            command: program
                .command_line(limits)
                .into_iter()
                .chain(arguments.iter().map(OsString::from))
                .collect(),
            environment: program.environment(&work),
            stack_bytes: program.toolchain.stack_bytes(program, limits),
            interruption: program.toolchain.interruption().filter(|_| program.is_inspected),
            folder: program.built.is_some().then(|| work.into()),
            input: self.save_input(input)?.into(),
            limits: program.enforced(limits),
            access,
        };
        program.interpret(self.exchange(&request)?, request.access.is_some())
    }
}
