//! A child process that cannot outlive Sightline, and neither can any that it starts. That holds
//! even when Sightline is killed, so it is the system that must end them.

use std::io;
use std::process::{Child, Command};

/// Dropping it ends them all.
pub(super) struct Leash {
    pub child: Child,
    /// A shell in their process group, which waits for its input to close and then kills the group.
    #[cfg(unix)]
    keeper: Child,
    /// Windows ends a job's processes when its last handle closes.
    #[cfg(windows)]
    _job: win32job::Job,
}

#[cfg(unix)]
impl Leash {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut keeper = shell("read line; kill -s KILL 0")
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        match command.process_group(keeper.id().cast_signed()).spawn() {
            Ok(child) => Ok(Self { child, keeper }),
            Err(error) => keeper.wait().and(Err(error)),
        }
    }
}

#[cfg(windows)]
impl Leash {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        let leash = Self { child, _job: job };
        leash
            ._job
            .assign_process(leash.child.as_raw_handle() as isize)?;
        Ok(leash)
    }
}

impl Drop for Leash {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        // Waiting closes its input first.
        #[cfg(unix)]
        self.keeper.wait().ok();
    }
}

/// A line for the system's own shell.
#[cfg(unix)]
pub(super) fn shell(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
pub(super) fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/S /C \"{line}\""));
    shell
}
