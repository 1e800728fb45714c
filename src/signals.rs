//! Requests to stop. Each function listens from its call on, and its future gives the signal.

pub(crate) use self::system::{end_by, interruption, stop, stop_or_hangup};

#[cfg(unix)]
mod system {
    use std::{future::poll_fn, io, mem, process, ptr, task::Poll};

    use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGTERM, SIGXFSZ, c_int};
    use tokio::signal::unix::signal;

    /// Not so under `nohup`, or in a script's background job.
    fn is_heeded(&number: &c_int) -> bool {
        // SAFETY: all zeroes is a valid `sigaction`, and with no new action the call only reads.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(number, ptr::null(), &mut action);
            action.sa_sigaction != SIG_IGN
        }
    }

    fn first_of(numbers: Vec<c_int>) -> io::Result<impl Future<Output = c_int>> {
        let listen = |number: c_int| Ok((number, signal(number.into())?));
        let mut listeners: Vec<_> = numbers.into_iter().map(listen).collect::<io::Result<_>>()?;
        Ok(poll_fn(move |context| {
            let heard = listeners.iter_mut().find_map(|(number, listener)| {
                listener.poll_recv(context).is_ready().then_some(*number)
            });
            heard.map_or(Poll::Pending, Poll::Ready)
        }))
    }

    /// Ctrl-C, or the system's request.
    pub(crate) fn stop() -> io::Result<impl Future> {
        first_of(vec![SIGINT, SIGTERM])
    }

    /// Those, or the terminal's closing, which is how many players quit.
    pub(crate) fn stop_or_hangup() -> io::Result<impl Future> {
        let hangup = Some(SIGHUP).filter(is_heeded);
        first_of([SIGINT, SIGTERM].into_iter().chain(hangup).collect())
    }

    /// Any of those that would otherwise end the program.
    pub(crate) fn interruption() -> io::Result<impl Future<Output = c_int>> {
        // A write past the limit on file sizes then fails like any other, and kills nothing.
        // SAFETY: ignoring a signal installs no handler.
        unsafe { libc::signal(SIGXFSZ, SIG_IGN) };
        let all = [SIGINT, SIGTERM, SIGHUP].into_iter();
        first_of(all.filter(is_heeded).collect())
    }

    /// A shell stops its script at Ctrl-C only if the command dies of the signal.
    pub(crate) fn end_by(number: c_int) {
        // SAFETY: the default action installs no handler, and ends the process.
        unsafe {
            libc::signal(number, SIG_DFL);
            libc::raise(number);
        }
        process::exit(128 + number)
    }
}

#[cfg(windows)]
mod system {
    use tokio::signal::windows::{ctrl_c, ctrl_close};

    pub(crate) use self::{stop as interruption, stop as stop_or_hangup};

    /// Ctrl-C, or the console's closing.
    pub(crate) fn stop() -> std::io::Result<impl Future<Output = ()>> {
        let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
        Ok(async move {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = close.recv() => {}
            }
        })
    }

    pub(crate) fn end_by((): ()) {
        const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed())
    }
}
