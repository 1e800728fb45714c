//! One suite of the app's behaviour, for every storage: memory, SQLite, PostgreSQL and the
//! browser's. Each case takes an empty storage, and panics if it fails. The time and the
//! randomness are the case's own, so nothing waits and nothing is left to chance.

mod cases;
mod fixture;
mod forge;
mod memory;

use std::pin::Pin;

use jackpeak_app::Storage;

pub use self::memory::Memory;

/// Calls a macro with the name of every case.
#[macro_export]
macro_rules! with_cases {
    ($then:ident) => {
        $then! {
            a_staked_win_pays_amount_won_and_the_jackpot_once,
            a_real_game_keeps_its_seat_and_a_practice_game_gives_it_up,
            a_repeated_deal_is_answered_from_its_key_with_no_search,
            requests_that_race_stake_and_pay_once,
            a_refusal_names_its_cause_and_changes_nothing,
            a_refill_is_for_a_player_who_has_run_out,
            a_countdown_runs_out_unwatched_but_waits_for_a_page_out_of_touch,
            a_step_of_the_clock_is_not_play,
            a_clock_set_back_during_a_restart_gives_no_time_back,
            the_clock_waits_while_practice_is_out_of_cards,
            a_hint_marks_a_game_only_if_it_is_given,
            a_hint_counts_the_run_in_hand,
            finish_counts_the_points_in_hand,
            a_hint_at_the_last_step_has_no_move,
            boards_rank_real_games_with_no_help,
            lists_come_in_pages_newest_first,
            a_run_earns_more_with_each_card_and_each_peak,
            the_best_runs_have_a_board_beside_the_fastest,
            a_relaxed_game_counts_and_has_its_own_board,
            the_week_ranks_vegas_by_average_cards,
            a_hinted_game_counts_in_its_week_up_to_its_first_hint,
            no_board_gives_a_place_for_no_cards,
            a_personal_best_needs_a_game_without_help,
            a_result_says_what_was_true_when_the_game_ended,
            vegas_tells_its_break_even_card_and_its_returns,
            a_finished_game_says_whether_its_deal_could_be_won,
            a_daily_win_earns_its_day,
            a_daily_win_by_trying_again_earns_its_day,
            a_shown_line_forfeits_later_wins_of_that_deal,
            the_days_board_ranks_clean_first_attempts,
            the_days_board_takes_attempts_begun_on_that_day_somewhere,
            help_is_named_on_any_attempt,
            a_day_has_its_deal_and_goals_inside_the_table_and_outside,
            stars_are_earned_on_different_attempts_and_stay,
            a_retry_has_the_hints_of_the_moves_that_it_keeps,
            a_line_shown_in_practice_costs_a_waiting_daily_its_stars,
            practice_on_a_waiting_dailys_cards_marks_it_and_never_ends_it,
            each_daily_waits_beside_the_others_and_practice,
            any_win_keeps_the_streak_and_a_months_stars_earn_a_trophy,
            a_day_won_before_there_were_stars_has_its_first,
            mistakes_are_counted_when_asked_for_and_only_once,
            a_mistake_is_set_as_a_puzzle,
            another_coachs_findings_are_reviewed_again,
            a_solved_puzzle_stays_solved_under_any_coach,
            reviews_and_answers_that_race_lose_no_solved_puzzle,
            a_described_table_gets_advice_and_stores_nothing,
            a_goal_is_followed_from_table_to_table,
            a_table_part_way_through_is_played_as_practice,
            exports_hold_every_row,
            a_player_who_leaves_takes_their_records_with_them,
            a_game_keeps_its_terms_when_its_bet_is_dropped,
            a_damaged_game_is_named_and_set_aside,
            klondike_goes_through_its_stock_again_and_again,
            klondike_earns_and_loses_points,
            k5_undoing_a_first_sight_marks_real_klondike,
            klondike_is_recorded_and_never_touches_money,
            a_save_carries_klondike_with_its_points_and_marks,
            the_coach_and_the_solver_help_in_klondike,
            a_winnable_game_is_real_and_its_receipt_names_its_shuffle,
            a_kind_of_game_that_is_not_dealt_is_refused,
            a_search_whose_seed_was_spent_meanwhile_starts_again,
            each_pass_limit_finishes_the_stock_and_has_hints_and_a_review,
            kinds_of_deal_share_a_streak_but_no_win_rate_or_board,
            an_untouched_deal_is_not_counted,
            a_player_is_ahead_of_level_with_or_behind_the_coach,
            nothing_of_the_coachs_game_or_par_is_told_before_the_end,
            the_record_counts_each_real_game_without_help_once,
            watching_a_dailys_best_line_or_the_coach_shows_its_line,
            a_marathon_grows_harder_and_adds_up_until_a_board_is_lost,
            a_marathon_with_a_hint_or_time_given_back_stays_off_its_board,
            vegas_keeps_its_best_games_biggest_payout_and_highest_balance,
            a_save_moves_a_player_whole,
            a_bad_save_is_refused_and_leaves_the_old_data,
            a_save_holds_the_moment_at_which_it_began,
            starting_afresh_leaves_nothing,
            a_shared_house_neither_saves_nor_loads,
        }
    };
}

/// Makes a case's future in a frame of its own. Unoptimised, `run` would have room for them all.
#[inline(never)]
fn boxed<S, F>(case: fn(S) -> F, storage: S) -> Pin<Box<F>> {
    Box::pin(case(storage))
}

macro_rules! by_name {
    ($($case:ident,)*) => {
        /// The name of every case.
        pub const CASES: &[&str] = &[$(stringify!($case)),*];

        /// Runs a case on an empty storage.
        pub async fn run<S: Storage>(case: &str, storage: S) {
            match case {
                $(stringify!($case) => boxed(cases::$case, storage).await,)*
                _ => panic!("there is no case {case}"),
            }
        }
    };
}
with_cases!(by_name);
