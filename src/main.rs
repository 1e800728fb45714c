//! The `jackpeak` program: free solitaire in the browser.

mod batch;
mod commands;
mod data;
mod encoding;
mod hosting;
mod interruption;
mod signals;
mod terminal;
mod trial;
mod whole_file;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

/// Under load, the system's allocator took a seventh of the machine's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Free solitaire in the browser: timed TriPeaks, Jackpot Vegas and classic Klondike.
///
/// With no command, it plays.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: commands::play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play on this machine: loopback only, no sign-in
    Play(commands::play::Args),
    /// Host many players and one jackpot
    Serve(commands::serve::Args),
    /// List, rename, remove or rescue a house's players; safe while it is in use
    Players(commands::players::Args),
    /// Print numbered deals, one a line
    Deal(commands::deal::Args),
    /// Find the best line of each deal, with all cards known
    Solve(commands::solve::Args),
    /// Play deals without seeing their hidden cards
    Simulate(commands::simulate::Args),
    /// Check a receipt's commitment, shuffle, moves and pay, offline
    Verify(commands::verify::Args),
    /// Replay every game and check that the ledger adds up
    Audit(commands::audit::Args),
    /// Write a checked copy of the database; safe while it is in use
    Backup(commands::backup::Args),
    /// Put a backup in the place of the database, and keep what it replaces
    Restore(commands::restore::Args),
    /// Write a save file of the player on this machine
    Export(commands::export::Args),
    /// Load a save file in the place of the player on this machine
    Import(commands::import::Args),
    /// Print the OpenAPI document of the HTTP interface
    Openapi,
}

/// Has every block of a megabyte or more go back to the system as it is freed. Otherwise mimalloc
/// does that only in passing, some seconds later, so an idle server keeps its searches' tables.
fn give_back_large_blocks() {
    use mimalloc::sys::{mi_option_arena_purge_immediate_size, mi_option_set};
    const LEAST_KIB: std::ffi::c_long = 1024;
    // SAFETY: it only stores a number, and there is no other thread yet to read it.
    unsafe { mi_option_set(mi_option_arena_purge_immediate_size, LEAST_KIB) }
}

fn run() -> anyhow::Result<ExitCode> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(misuse) if misuse.use_stderr() => misuse.exit(),
        Err(help) => return terminal::written(help.print()).map(|()| ExitCode::SUCCESS),
    };
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => commands::play::run(args),
        Command::Serve(args) => commands::serve::run(args),
        Command::Players(args) => commands::players::run(args),
        Command::Deal(args) => commands::deal::run(args),
        Command::Solve(args) => commands::solve::run(args),
        Command::Simulate(args) => commands::simulate::run(args),
        Command::Verify(args) => commands::verify::run(args),
        Command::Audit(args) => commands::audit::run(args),
        Command::Backup(args) => commands::backup::run(args),
        Command::Restore(args) => commands::restore::run(args),
        Command::Export(args) => commands::export::run(args),
        Command::Import(args) => commands::import::run(args),
        Command::Openapi => commands::openapi::run(),
    }
}

fn main() -> ExitCode {
    give_back_large_blocks();
    match run() {
        Ok(code) => code,
        // Whoever was reading, such as `head`, has had enough.
        Err(error) if error.chain().any(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}
