//! `audit` against data that has been tampered with.

use super::*;

on_both_databases!(audit_names_each_kind_of_tampering);

/// A change, how to take it back, and what the audit must say in between.
const TAMPERING: [(&str, &str, &str); 13] = [
    (
        "UPDATE games SET cards = cards - 1",
        "UPDATE games SET cards = cards + 1",
        "its cards do not follow from its moves",
    ),
    (
        "UPDATE ledger SET amount = amount + 10 WHERE reason = 'pay'",
        "UPDATE ledger SET amount = amount - 10 WHERE reason = 'pay'",
        "its pay is £5.20, but the ledger has £5.30",
    ),
    (
        // Every sum is patched to match, so only the seal can tell.
        "UPDATE ledger SET amount = amount + 1 WHERE reason = 'welcome';
         UPDATE ledger SET balance = balance + 1;
         UPDATE players SET balance = balance + 1; UPDATE house SET balance = balance - 1",
        "UPDATE ledger SET amount = amount - 1 WHERE reason = 'welcome';
         UPDATE ledger SET balance = balance - 1;
         UPDATE players SET balance = balance - 1; UPDATE house SET balance = balance + 1",
        "Ledger line 2: its seal is broken.",
    ),
    (
        "UPDATE ledger SET to_account = 'jackpot' WHERE reason = 'bet'",
        "UPDATE ledger SET to_account = 'house' WHERE reason = 'bet'",
        "its accounts do not fit its reason",
    ),
    (
        "CREATE TABLE kept AS SELECT * FROM ledger WHERE line = 3; DELETE FROM ledger WHERE line = 3",
        "INSERT INTO ledger SELECT * FROM kept; DROP TABLE kept",
        "lines before it are missing",
    ),
    (
        "UPDATE players SET balance = balance + 1",
        "UPDATE players SET balance = balance - 1",
        "The accounts add up to £0.01",
    ),
    (
        "UPDATE house SET jackpot = jackpot + 500, balance = balance - 500",
        "UPDATE house SET jackpot = jackpot - 500, balance = balance + 500",
        "The jackpot holds £15.00, but the ledger says £10.00",
    ),
    (
        "UPDATE games SET moves = 'undo ' || moves",
        "UPDATE games SET moves = substr(moves, 6)",
        "step 1, undo",
    ),
    (
        "UPDATE games SET client_seed_hex = '21' || client_seed_hex",
        "UPDATE games SET client_seed_hex = substr(client_seed_hex, 3)",
        "its deal is not the one that its seeds make",
    ),
    (
        "UPDATE tallies SET best_streak = best_streak + 1",
        "UPDATE tallies SET best_streak = best_streak - 1",
        "statistics and games disagree",
    ),
    (
        "UPDATE bests SET used_ms = used_ms - 1",
        "UPDATE bests SET used_ms = used_ms + 1",
        "leaderboard and games disagree",
    ),
    (
        "UPDATE best_runs SET points = points + 100",
        "UPDATE best_runs SET points = points - 100",
        "leaderboard and games disagree",
    ),
    (
        "UPDATE games SET week = week + 1",
        "UPDATE games SET week = week - 1",
        "lists and boards do not show it as it was played",
    ),
];

async fn audit_names_each_kind_of_tampering(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    database.win(&player, Game::Vegas).await;
    database.win(&player, Game::TriPeaks).await;
    for change in ["UPDATE ledger SET amount = 1", "DELETE FROM ledger"] {
        let refused = database.execute(change).await.unwrap_err();
        assert!(refused.to_string().contains("append-only"), "{refused}");
    }

    let unguard = match kind {
        Kind::Sqlite => "DROP TRIGGER ledger_no_update; DROP TRIGGER ledger_no_delete",
        Kind::Postgres => "DROP TRIGGER ledger_append_only ON ledger",
    };
    database.execute(unguard).await.unwrap();
    for (change, change_back, fault) in TAMPERING {
        database.assert_audit_passes();
        database.execute(change).await.unwrap();
        let (status, printed) = database.audit();
        assert!(
            status == 1 && printed.contains(fault),
            "{change}\n{printed}"
        );
        database.execute(change_back).await.unwrap();
    }
    database.execute("DELETE FROM games").await.unwrap();
    assert!(database.audit().1.contains("its game is gone"));
}
