// Generated from /api/openapi.json by `npm run wire`. To change a type, change it in Rust.
// Use it with: /** @import { State } from "#wire" */

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        About: components["schemas"]["Site"] & {
            default_level: components["schemas"]["Level"];
            levels: components["schemas"]["Bot"][];
            version: string;
        };
        Acceptance: {
            /** @description The id of the seek that you wait on. If that has just been paired, you get no second game, unless it is slow. */
            instead_of?: string | null;
        };
        Accepted: {
            code: string;
            color: components["schemas"]["Color"];
            token: components["schemas"]["Token"] | null;
        };
        AdoptedSeats: {
            /** @description The games in which the token's seat is now the account's. */
            codes: string[];
        };
        /** @description A line of an analysis. */
        AnalysisLine: components["schemas"]["Values"] & {
            /** @enum {string} */
            type: "values";
        };
        /** @description A position to analyse. */
        AnalysisRequest: {
            effort?: components["schemas"]["Effort"] | null;
            /** @description A board string. */
            position: string;
        };
        /** @description A line of an analysis. */
        AnalysisStreamLine: components["schemas"]["AnalysisLine"] | components["schemas"]["ErrorLine"];
        /**
         * @description What to do about an offer.
         * @enum {string}
         */
        Answer: "offer" | "accept" | "decline";
        /** @description A refusal as it is sent. */
        ApiError: {
            code: string;
            message: string;
        };
        /** @description A player's openings with each colour, from their latest 5,000 games. */
        ArchiveProfile: {
            black: components["schemas"]["ProfileSide"];
            /** @description All of the player's games that pass the filter. */
            games: number;
            /** @description As the archive spells it. */
            name: string;
            white: components["schemas"]["ProfileSide"];
        };
        /** @description A solver's move in a puzzle. */
        Attempt: {
            /** @description The `date` that the puzzle came with. */
            date?: string | null;
            /** @description Both sides' moves so far, run together, without passes; none at the first turn. */
            moves?: string | null;
            /** Format: int32 */
            rating?: number | null;
            /** @description Absent to give up. */
            square?: string | null;
        };
        /** @description What came of an attempt. */
        AttemptResult: {
            correct: boolean;
            /** @description The attempt's `date`, if this is that day's puzzle. */
            date: string | null;
            /** @description Whether the move is right and the solver has nothing more to find. */
            finished: boolean;
            /** @description The board after a right move, and after each of the opponent's answers. */
            frames: components["schemas"]["Frame"][];
            /** @description The puzzle from this turn to its end: by the move if that is right, and else by the answer. */
            line: components["schemas"]["Square"][];
            /**
             * Format: int32
             * @description The solver's new rating, if the first attempt at the puzzle ends here.
             */
            rating: number;
            /** @description The best move at this turn. */
            solution: components["schemas"]["Hint"];
            verdict: components["schemas"]["Verdict"] | null;
        };
        /** @description A set of squares: bit 0 is a1 and bit 63 is h8. */
        Bitboard: components["schemas"]["Square"][];
        Blocked: {
            names: string[];
        };
        BookMove: components["schemas"]["NamedMove"] & {
            /**
             * Format: double
             * @description For the side to move.
             */
            score: number;
        };
        Bot: {
            character: string;
            level: components["schemas"]["Level"];
            name: string;
        };
        /** @description Not a rating: its scale calls level 3 1500. */
        BotEstimate: {
            games: number;
            /** @description The nearest bot. */
            level: components["schemas"]["Level"];
            /** Format: int32 */
            rating: number;
        };
        /** @description One value for each side, indexed by [`Color`]. */
        ByColor_Bitboard: {
            /** @description A set of squares: bit 0 is a1 and bit 63 is h8. */
            black: components["schemas"]["Square"][];
            /** @description A set of squares: bit 0 is a1 and bit 63 is h8. */
            white: components["schemas"]["Square"][];
        };
        /** @description One value for each side, indexed by [`Color`]. */
        ByColor_PlayerState: {
            /** @description One seat of a game. */
            black: {
                /** @description Whether the name is an account's. Anybody can type any other. */
                account: boolean;
                /** @description Whether a bot has this seat. */
                bot: boolean;
                /**
                 * Format: int64
                 * @description From when the other side may claim the game, while this one has left it and is to move.
                 */
                claim_at: number | null;
                /** @description An account's name, what a guest typed, or the bot's name. */
                name: string | null;
                /** @description Whether the seat has a live socket. */
                online: boolean;
                /** @description An account's: after this game if it was rated, or else as it stands. */
                rating?: components["schemas"]["ShownRating"];
                seated: boolean;
                /**
                 * Format: double
                 * @description Points over the rematches so far.
                 */
                series: number;
            };
            /** @description One seat of a game. */
            white: {
                /** @description Whether the name is an account's. Anybody can type any other. */
                account: boolean;
                /** @description Whether a bot has this seat. */
                bot: boolean;
                /**
                 * Format: int64
                 * @description From when the other side may claim the game, while this one has left it and is to move.
                 */
                claim_at: number | null;
                /** @description An account's name, what a guest typed, or the bot's name. */
                name: string | null;
                /** @description Whether the seat has a live socket. */
                online: boolean;
                /** @description An account's: after this game if it was rated, or else as it stands. */
                rating?: components["schemas"]["ShownRating"];
                seated: boolean;
                /**
                 * Format: double
                 * @description Points over the rematches so far.
                 */
                series: number;
            };
        };
        /** @description One value for each side, indexed by [`Color`]. */
        ByColor_RowSeat: {
            /** @description One seat of a game in a list. */
            black: {
                account: boolean;
                bot: components["schemas"]["Level"] | null;
                /** @description Neither this nor `account` holds for a bot, or a player who is deleted. */
                guest: boolean;
                /** @description An account's, or what a guest typed. */
                name: string | null;
                rating: components["schemas"]["ShownRating"] | null;
            };
            /** @description One seat of a game in a list. */
            white: {
                account: boolean;
                bot: components["schemas"]["Level"] | null;
                /** @description Neither this nor `account` holds for a bot, or a player who is deleted. */
                guest: boolean;
                /** @description An account's, or what a guest typed. */
                name: string | null;
                rating: components["schemas"]["ShownRating"] | null;
            };
        };
        /** @description One value for each side, indexed by [`Color`]. */
        ByColor_bool: {
            black: boolean;
            white: boolean;
        };
        /** @description One legal move and what it is worth. */
        Choice: {
            /** @description `exact`, `estimate` or `book`. */
            kind: components["schemas"]["Kind"];
            /** @description The engine's line, beginning with this move, without passes. */
            line: components["schemas"]["Square"][];
            /**
             * Format: int32
             * @description Whole discs lost against the best move.
             */
            loss: number;
            /**
             * Format: double
             * @description The final disc difference for the mover.
             */
            score: number;
            /** @description Where. */
            square: components["schemas"]["Square"];
        };
        /** @description What a client sends on the live socket. */
        ClientMessage: {
            move?: components["schemas"]["MoveRequest"] | null;
            /** @description Any value, which comes back in a Pong. */
            ping?: unknown;
            /** @description Shows its seat as online. The state is sent again, with `you` from now on. */
            token?: string | null;
        };
        /** @description A clock's settings, in seconds. */
        ClockSetting: {
            /**
             * Format: int32
             * @description Added after each move.
             */
            increment: number;
            /**
             * Format: int32
             * @description For the whole game; or, if it is a day or more, for each move.
             */
            initial: number;
        };
        /** @description `black` and `white` are milliseconds left at `since`; `initial` and `increment` are seconds. */
        ClockState: {
            /** Format: int64 */
            black: number;
            /**
             * Format: int32
             * @description For each move, in a slow game.
             */
            days?: number;
            /** Format: int32 */
            increment: number;
            /** Format: int32 */
            initial: number;
            running: components["schemas"]["Color"] | null;
            /** Format: int64 */
            since: number;
            /** Format: int64 */
            white: number;
        };
        /** @description A game's name: six characters that are easy to read aloud. */
        Code: string;
        /** @description How many puzzles there are of each theme. */
        Collection: {
            count: number;
            /** Format: int32 */
            start_rating: number;
            themes: components["schemas"]["ThemeCount"][];
        };
        /** @description A collection and its size. */
        CollectionSummary: {
            games: number;
            name: string;
        };
        Collections: {
            collections: components["schemas"]["CollectionSummary"][];
        };
        /**
         * @description One of the two sides. Black moves first.
         * @enum {string}
         */
        Color: "black" | "white";
        /** @enum {string} */
        ColorChoice: "black" | "white" | "random";
        Confirmation: {
            password: string;
        };
        /** @description A line counted move by move, for the side that moves first. */
        Count: {
            color: components["schemas"]["Color"];
            correct: boolean;
            /**
             * Format: int32
             * @description Its discs at the end.
             */
            discs: number;
            /** @description The board before the first move, and after each. */
            frames: components["schemas"]["Frame"][];
            steps: components["schemas"]["CountedMove"][];
        };
        /** @description A solver's count of any line. */
        CountAttempt: components["schemas"]["GameText"] & {
            /**
             * Format: int32
             * @description How many discs the side that moves first has at the line's end. Absent to give up.
             */
            discs?: number | null;
        };
        CountedMove: components["schemas"]["LineMove"] & {
            /**
             * Format: int32
             * @description What the counted side gains by it, with the disc placed; or, below zero, what it loses.
             */
            change: number;
            /**
             * Format: int32
             * @description The counted side's discs after it.
             */
            discs: number;
            /**
             * Format: int32
             * @description How many discs the move turns.
             */
            turned: number;
        };
        /** @description Which exercise to set. */
        CountingRequest: {
            /** @description How many moves to count, from 1 to 8; 2 if absent. */
            length?: number | null;
            /**
             * Format: int64
             * @description Which of the exercises of that length, from 0. After the last, they begin again.
             */
            number?: number | null;
        };
        /** @description A line to count, without its result. */
        CountingTask: {
            /** @description Whose discs to count: the side that moves first. */
            color: components["schemas"]["Color"];
            frame: components["schemas"]["Frame"];
            line: components["schemas"]["LineMove"][];
            prompt: string;
        };
        Departure: {
            color: components["schemas"]["Color"];
            square: components["schemas"]["Square"];
        };
        /** @description The details of a game in an answer, where every field is present. */
        Described: {
            black: string | null;
            date: string | null;
            ending: components["schemas"]["EarlyEnding"] | null;
            event: string | null;
            /** @description How many of the first moves the players did not choose. */
            prescribed: number;
            /** @description The result in words. */
            result: string | null;
            score: string | null;
            white: string | null;
            winner: components["schemas"]["Winner"] | null;
        };
        /** @description Who played, where, and how it ended. Every value is text, so that a link can carry it. */
        Details: {
            /** @description Black's name. */
            black?: string | null;
            /** @description As the source wrote it. */
            date?: string | null;
            ending?: components["schemas"]["EarlyEnding"] | null;
            event?: string | null;
            /** @description Black's discs, then White's, such as `33-31`. */
            score?: string | null;
            /** @description White's name. */
            white?: string | null;
            winner?: components["schemas"]["Winner"] | null;
        };
        /**
         * @description A puzzle's rating in a word.
         * @enum {string}
         */
        Difficulty: "easy" | "medium" | "hard";
        /** @description An answer with nothing to tell. */
        Done: Record<string, never>;
        /** @description The fields of an analysis link, and a format. */
        DownloadFields: {
            black?: string | null;
            /** @description Repeated, as in a pasted game's `comments`. */
            comment?: string[] | null;
            date?: string | null;
            ending?: string | null;
            event?: string | null;
            /** @description `transcript`, `obf`, `ggf`, `pgn` (the default), `sgf` or `svg`. */
            format?: string | null;
            /** @description Repeated, as in a pasted game's `lines`. */
            line?: string[] | null;
            /** @description The squares run together, without passes. */
            moves?: string | null;
            /** @description How many of the first moves the players did not choose. */
            prescribed?: number | null;
            score?: string | null;
            /** @description A board string; the standard start if absent. */
            start?: string | null;
            white?: string | null;
            winner?: string | null;
        };
        /** @description A move to find, or one to face. */
        DrillMove: {
            /** @description What the study says of it. */
            comment: string | null;
            square: components["schemas"]["Square"];
            /** @description The same move wherever the position's symmetry repeats it, `square` included. */
            twins: components["schemas"]["Bitboard"];
            /**
             * Format: float
             * @description How often to play it beside the others, where no games tell.
             */
            weight: number;
        };
        /** @description A named opening or a study, and the side to learn. */
        DrillRequest: {
            color: components["schemas"]["Color"];
            /** @description The usual moves to a named opening. */
            opening?: string | null;
            study?: components["schemas"]["StudyText"] | null;
        };
        /**
         * @description Why a game was not played out.
         * @enum {string}
         */
        EarlyEnding: "resigned" | "time" | "agreed" | "forfeit";
        /**
         * @description How far an analysis goes.
         * @enum {string}
         */
        Effort: "usual" | "deeper" | "solve";
        /**
         * @description Why a game is over.
         * @enum {string}
         */
        Ending: "played_out" | "resigned" | "time" | "agreed" | "abandoned" | "aborted" | "expired";
        ErrorBody: {
            error: components["schemas"]["ApiError"];
        };
        /** @description The last line of a stream that failed. */
        ErrorLine: {
            error: components["schemas"]["ApiError"];
            /** @enum {string} */
            type: "error";
        };
        /** @description The games that reached a position, in any order of moves and however turned. */
        Exploration: components["schemas"]["Results"] & {
            /** @description The opening book's moves, best first. */
            book: components["schemas"]["BookMove"][];
            /** @description The most played first. */
            moves: components["schemas"]["ExploredMove"][];
            /** @description The games between the most successful players, and then the latest, turned like the position. */
            notable: components["schemas"]["NotableGame"][];
            /** @description The years in which the position was reached, in order. */
            years: components["schemas"]["ExploredYear"][];
        };
        /** @description A move and the games that played it. */
        ExploredMove: components["schemas"]["NamedMove"] & components["schemas"]["Results"] & {
            /** @description Its games in each of the position's `years`. */
            years: number[];
        };
        ExploredYear: {
            /** Format: int32 */
            games: number;
            /** Format: int32 */
            year: number;
        };
        /** @description What a reason claims. Counts that begin with `best_` are the same count for the better move. */
        Fact: {
            /** @enum {string} */
            kind: "allows_wipe_out";
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "gives_corner";
            /** Format: int32 */
            turn: number;
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "misses_corner";
            /** Format: int32 */
            turn: number;
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "opens_corner";
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "x_square";
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "c_square";
        } | {
            /** @enum {string} */
            kind: "allows_wedge";
            wedge: components["schemas"]["Square"];
        } | {
            /** @enum {string} */
            kind: "misses_wedge";
        } | {
            /** Format: int32 */
            discs: number;
            /** @enum {string} */
            kind: "loses_edge_discs";
            reply: components["schemas"]["Square"];
        } | {
            /** @enum {string} */
            kind: "early_edge";
        } | {
            /** Format: int32 */
            best_moves: number;
            /** @enum {string} */
            kind: "misses_extra_moves";
            /** Format: int32 */
            moves: number;
        } | {
            /** @enum {string} */
            kind: "loses_parity";
            region: components["schemas"]["Bitboard"];
        } | {
            /** Format: int32 */
            best_discs: number;
            /** Format: int32 */
            discs: number;
            /** @enum {string} */
            kind: "gives_stable_discs";
        } | {
            /** Format: int32 */
            best_discs: number;
            /** Format: int32 */
            discs: number;
            /** @enum {string} */
            kind: "misses_stable_discs";
        } | {
            /** Format: int32 */
            best_discs: number;
            /** Format: int32 */
            discs: number;
            /** @enum {string} */
            kind: "grabs_discs";
        } | {
            /** Format: int32 */
            best_moves: number;
            /** @enum {string} */
            kind: "loses_mobility";
            /** Format: int32 */
            moves: number;
            safe: boolean;
            side: components["schemas"]["Color"];
        } | {
            /** Format: int32 */
            best_discs: number;
            /** Format: int32 */
            discs: number;
            /** @enum {string} */
            kind: "builds_wall";
        } | {
            /** Format: int32 */
            discs: number;
            /** @enum {string} */
            kind: "misses_quiet_move";
        } | {
            /** @enum {string} */
            kind: "misses_spare_move";
            /** Format: int32 */
            moves: number;
        } | {
            /** @enum {string} */
            kind: "gives_spare_move";
            reply: components["schemas"]["Square"];
        } | {
            /** @enum {string} */
            kind: "loses_key_square";
            square: components["schemas"]["Square"];
        } | {
            /** Format: double */
            best_score: number;
            /** @enum {string} */
            kind: "misses_result";
            /** Format: double */
            score: number;
        } | {
            /** @enum {string} */
            kind: "only_move";
            /** Format: int32 */
            margin: number;
        } | {
            /** @enum {string} */
            kind: "misses_wipe_out";
        } | {
            attack: components["schemas"]["Square"];
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "allows_edge_attack";
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "misses_edge_attack";
        } | {
            corners: components["schemas"]["Bitboard"];
            /** @enum {string} */
            kind: "allows_stoner_trap";
            reply: components["schemas"]["Square"];
        } | {
            corners: components["schemas"]["Bitboard"];
            /** @enum {string} */
            kind: "misses_stoner_trap";
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "misses_sacrifice";
            wedge: components["schemas"]["Square"];
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "misses_tempo_sacrifice";
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "hurries_corner";
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "allows_diagonal";
            reply: components["schemas"]["Square"];
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "misses_diagonal";
        } | {
            corner: components["schemas"]["Square"];
            /** @enum {string} */
            kind: "misses_diagonal_cut";
        } | {
            /** @enum {string} */
            kind: "allows_swindle";
            pair: components["schemas"]["Bitboard"];
        } | {
            /** @enum {string} */
            kind: "misses_swindle";
            pair: components["schemas"]["Bitboard"];
        } | {
            /** @enum {string} */
            kind: "gives_access";
            reply: components["schemas"]["Square"];
        } | {
            /** @enum {string} */
            kind: "gives_reply";
            reply: components["schemas"]["Square"];
        } | {
            /** @enum {string} */
            kind: "leaves_reply";
            reply: components["schemas"]["Square"];
        } | {
            /** @enum {string} */
            kind: "loses_access";
            reply: components["schemas"]["Square"];
            square: components["schemas"]["Square"];
        } | {
            /** @enum {string} */
            kind: "spoils_own_move";
            square: components["schemas"]["Square"];
            turned: components["schemas"]["Bitboard"];
        } | {
            /** @enum {string} */
            kind: "poisoned";
            reply: components["schemas"]["Square"];
            turned: components["schemas"]["Bitboard"];
        } | {
            /** @enum {string} */
            kind: "misses_poison";
            reply: components["schemas"]["Square"];
        } | {
            /** @enum {string} */
            kind: "allows_poison";
            reply: components["schemas"]["Square"];
            square: components["schemas"]["Square"];
            turned: components["schemas"]["Bitboard"];
        } | {
            /** Format: int32 */
            best_discs: number;
            /** Format: int32 */
            discs: number;
            edge: components["schemas"]["Bitboard"];
            /** @enum {string} */
            kind: "loses_edge";
        } | {
            /** Format: int32 */
            best_discs: number;
            /** Format: int32 */
            discs: number;
            /** @enum {string} */
            kind: "miscounts";
        };
        /** @description What a student may ask to see on a position. A running game is sent without these. */
        Features: {
            /** @description The discs next to an empty square. */
            frontier: components["schemas"]["ByColor_Bitboard"];
            /** @description The squares that each side could play if it were to move. */
            mobility: components["schemas"]["ByColor_Bitboard"];
            /** @description The discs that can never turn. */
            stable: components["schemas"]["ByColor_Bitboard"];
        };
        /** @description A player as the federation's rating list has them. Empty text is not known yet. */
        FederationListing: {
            /**
             * @description Three letters, such as FRA.
             * @default
             */
            country?: string;
            /**
             * @description In ASCII.
             * @default
             */
            first_name?: string;
            /**
             * Format: int32
             * @description Their number on the list; none if they are new to it.
             * @default null
             */
            number?: number | null;
            /**
             * Format: int32
             * @description On the federation's scale.
             * @default null
             */
            rating?: number | null;
            /**
             * @description In ASCII.
             * @default
             */
            surname?: string;
        };
        /** @description What a filter finds. */
        Findings: {
            /** @description The same for tournaments. */
            events: components["schemas"]["FoundName"][];
            /** @description Up to 50 of them, the latest year first. */
            games: components["schemas"]["ListedGame"][];
            /** @description Up to 12 players with the filter's words in their names, those with the most games first. */
            players: components["schemas"]["FoundName"][];
            /** @description How many games pass it. */
            total: number;
        };
        FoundName: {
            /**
             * Format: int32
             * @description In the collections that were searched, whatever the rest of the filter says.
             */
            games: number;
            name: string;
        };
        /** @description All that a page draws of one position, so that it needs no rules. */
        Frame: {
            /**
             * Format: int32
             * @description How many black discs there are.
             */
            black: number;
            /** @description The 64 cells alone. */
            board: string;
            /** @description The discs that each of them would turn. */
            flips: {
                [key: string]: components["schemas"]["Bitboard"];
            };
            last: components["schemas"]["LastMove"] | null;
            /** @description The squares that can be played. */
            legal: components["schemas"]["Bitboard"];
            /** @description The English name of the last named opening that the game went through. */
            opening: string | null;
            /** @description The usual moves to that opening, which identify it in every language. */
            opening_moves: string | null;
            /** @description The discs and the side whose turn it is. */
            position: components["schemas"]["Position"];
            /** @description The tournament score, Black's first, once neither side can move. */
            result: number[] | null;
            to_move: components["schemas"]["Color"] | null;
            /**
             * Format: int32
             * @description How many white discs there are.
             */
            white: number;
        };
        /** @description A game with the board before its first move and after each. */
        Frames: components["schemas"]["GameMoves"] & {
            frames: components["schemas"]["StudyFrame"][];
        };
        /** @description A game in an answer. */
        GameMoves: {
            /** @description The squares run together, without passes. */
            moves: string;
            start: components["schemas"]["Position"] | null;
        };
        /** @description Finished games, the latest first. */
        GamePage: {
            games: components["schemas"]["GameRow"][];
            /** @description For `before`. It is null on the last page. */
            next: string | null;
        };
        /** @description A game in a list. */
        GameRow: {
            clock: components["schemas"]["ClockSetting"] | null;
            code: string;
            color: components["schemas"]["Color"] | null;
            /** Format: int64 */
            created_at: number;
            opponent: components["schemas"]["Opponent"];
            players: components["schemas"]["ByColor_RowSeat"];
            rated: boolean;
            result: components["schemas"]["RowResult"] | null;
            /**
             * Format: int64
             * @description Its place among all of the site's games that changed ratings.
             */
            serial: number | null;
            status: components["schemas"]["Status"];
            to_move: components["schemas"]["Color"] | null;
        };
        /** @description A game. Times are milliseconds since 1970. */
        GameState: components["schemas"]["Frame"] & {
            can_abort: boolean;
            can_take_back: components["schemas"]["ByColor_bool"];
            clock: components["schemas"]["ClockState"] | null;
            /** @description Its name. */
            code: components["schemas"]["Code"];
            /**
             * Format: int64
             * @description When it was made.
             */
            created_at: number;
            ending: components["schemas"]["Ending"] | null;
            /**
             * Format: int64
             * @description When it ends without a result, unless it gets going.
             */
            expires_at: number | null;
            level: components["schemas"]["Level"] | null;
            /** @description The transcript, without passes. */
            moves: string;
            offers: components["schemas"]["Offers"];
            /** @description As the game was made. */
            opponent: components["schemas"]["Opponent"];
            /** @description Who sits where. */
            players: components["schemas"]["ByColor_PlayerState"];
            /** @description How many of the turns came with the game. */
            preset_moves: number;
            previous: components["schemas"]["Code"] | null;
            /** @description Whether it came from a seek, so that the lobby lists it. */
            public: boolean;
            /** @description Whether its result changes ratings. */
            rated: boolean;
            rematch: components["schemas"]["Code"] | null;
            /**
             * Format: int32
             * @description Live sockets without a seat.
             */
            spectators: number;
            /** @description Only for a set-up position. */
            start?: components["schemas"]["Position"];
            /** @description The cells before the first move. */
            start_board: string;
            /** @description How far it has come. */
            status: components["schemas"]["Status"];
            /** @description The tournament whose game it is. */
            tournament?: components["schemas"]["Code"];
            turns: components["schemas"]["TurnState"][];
            /**
             * Format: int32
             * @description How many events are stored. Presence changes without it.
             */
            version: number;
            winner: components["schemas"]["Color"] | null;
        };
        /** @description A game in a request. */
        GameText: {
            /** @description The squares to play from there, run together, without passes. */
            moves?: string | null;
            /** @description A board string; the standard start if absent. */
            start?: string | null;
        };
        /**
         * @description The mark that a move gets.
         * @enum {string}
         */
        Grade: "prescribed" | "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";
        /** @description The reasons that one lesson teaches, and what they cost. */
        Habit: {
            /** @description In how many games. */
            games: number;
            lesson: components["schemas"]["LessonLink"];
            /** Format: int32 */
            loss: number;
            topic: components["schemas"]["Topic"];
        };
        /** @description What a player's reviewed games have in common. */
        Habits: {
            /** @description The costliest first. */
            causes: components["schemas"]["Habit"][];
            /** @description The discs lost a move in each game, in the order given. */
            games: number[];
            /**
             * Format: int32
             * @description Discs lost in all.
             */
            loss: number;
            next: components["schemas"]["NextStep"] | null;
            stages: components["schemas"]["StageHabit"][];
            trend: components["schemas"]["Trend"] | null;
            /**
             * Format: int32
             * @description Discs lost by small slips, or for no simple reason.
             */
            unexplained: number;
        };
        /** @description The games to sum up. */
        HabitsRequest: {
            /** @description The player's `ledger` from each review's summary, the oldest first. */
            games: components["schemas"]["Ledger"][];
        };
        Health: {
            status: string;
        };
        HeldSeat: {
            code: string;
            token: string;
        };
        HeldSeats: {
            seats: components["schemas"]["HeldSeat"][];
        };
        /** @description The best move, and why. Its sentences are English until it is put in another language. */
        Hint: components["schemas"]["Choice"] & {
            /** @description Every move that ties for best. */
            best: components["schemas"]["Square"][];
            /** @description The position in which to play it. */
            position: components["schemas"]["Position"];
            reason: components["schemas"]["Reason"] | null;
            /** @description The advice in a sentence or two. */
            text: string;
        };
        /** @description A summary that exact verdicts will revise. */
        InterimSummary: components["schemas"]["Summary"] & {
            /** @description The numbers of the moves that will come again, in that order. */
            solving: number[];
        };
        /** @description A request for the free seat. */
        JoinRequest: {
            /** @description A secret of your own. A retry with it gets the same seat and token. */
            key?: string | null;
            name?: string | null;
        };
        /** @description A tournament that you have joined or made. */
        JoinedTournament: {
            code: components["schemas"]["Code"];
            name: string;
        };
        /** @description A move to judge in any position. */
        JudgeRequest: {
            /**
             * Format: int32
             * @description Prove the verdict if at most so many squares are empty.
             */
            exact?: number | null;
            /** @description A board string. */
            position: string;
            square: string;
        };
        /**
         * @description Where a value comes from.
         * @enum {string}
         */
        Kind: "exact" | "estimate" | "book";
        /** @description The last known position of a game: one on the way to a named opening, or one that two games of the archive reached. */
        KnownPlay: {
            /**
             * Format: int32
             * @description How many games of the archive reached it.
             */
            games: number;
            /** @description After how many moves the game reached it; `null` if not even its start is known. */
            known: number | null;
            left: components["schemas"]["Departure"] | null;
            /** @description The other moves that are played there, the most usual first. */
            usual: components["schemas"]["UsualMove"][];
        };
        /** @description The move that led to a [`Frame`]. */
        LastMove: {
            /** @description Who played. */
            color: components["schemas"]["Color"];
            /** @description The discs that turned. */
            flips: components["schemas"]["Bitboard"];
            /** @description The other side had no move after it. */
            forces_pass: boolean;
            /** @description Where. */
            square: components["schemas"]["Square"];
        };
        Leaderboard: {
            /** @description The best 100. Provisional ratings come after all others. */
            players: components["schemas"]["Member"][];
        };
        /** @description What one side lost in one game, and why. Players keep these, so the form only grows. */
        Ledger: {
            /** @description The discs lost for a reason, by the slug of its lesson. */
            causes: {
                [key: string]: number;
            };
            endgame: components["schemas"]["Losses"];
            midgame: components["schemas"]["Losses"];
            opening: components["schemas"]["Losses"];
        };
        /** @description A page of the guide, at `/learn/SLUG`. */
        LessonLink: {
            /** @description The last part of its address. */
            slug: string;
            /** @description A short name for it. */
            title: string;
        };
        Level: number | "classic";
        LineMove: {
            color: components["schemas"]["Color"];
            square: components["schemas"]["Square"];
        };
        /** @description A game of the archive in an answer. */
        ListedGame: components["schemas"]["GameMoves"] & components["schemas"]["Described"] & {
            /** @description Its room, if it was played on this server. */
            code: string | null;
            /** @description The usual moves to its opening. */
            opening_moves: string | null;
        };
        ListedStudy: {
            id: string;
            name: string;
            /**
             * Format: int64
             * @description In milliseconds since 1970.
             */
            saved_at: number;
        };
        Lobby: {
            /** @description The latest 12 of those. */
            games: components["schemas"]["GameRow"][];
            /**
             * Format: int64
             * @description How many of those have no account.
             */
            guests: number;
            /**
             * Format: int64
             * @description How many players but you have had a page open in the last two minutes. No bot counts.
             */
            others: number;
            /** @description The latest 50 of the rest. */
            players: components["schemas"]["Member"][];
            /**
             * Format: int64
             * @description How many games from seeks are running.
             */
            running: number;
            /** @description The oldest 100, but none of those who are blocked or have blocked you. */
            seeks: components["schemas"]["SeekRow"][];
        };
        Login: {
            /** @description The `device` of earlier answers. With the account's, others' wrong guesses do not slow this browser. */
            devices?: string[];
            name: string;
            password: string;
        };
        Logout: {
            /** @description Sign every browser out, not only this one. */
            everywhere?: boolean | null;
        };
        /** @description Moves that a player chose, and the discs that they lost. */
        Losses: {
            /** Format: int32 */
            loss: number;
            /** Format: int32 */
            moves: number;
        };
        /** @description Squares to point at. */
        Mark: {
            /** @description What they are. */
            role: components["schemas"]["MarkRole"];
            /** @description Which they are. */
            squares: components["schemas"]["Bitboard"];
        };
        /**
         * @description What marked squares are.
         * @enum {string}
         */
        MarkRole: "bad" | "good" | "target" | "moves" | "discs" | "region";
        Me: {
            /**
             * Format: int64
             * @description Null for a stranger, of whom nothing is kept.
             */
            id: number | null;
            /** @description Null for a guest. */
            name: string | null;
            /** @description The code of the timed game, not a slow one, that you are playing against somebody. */
            playing: string | null;
            /** @description The revision of each value of your progress. */
            progress: {
                [key: string]: number;
            };
            rating: components["schemas"]["ShownRating"] | null;
            /** @description Your waiting seeks and challenges, and the challenges to you. */
            seeks: components["schemas"]["SeekRow"][];
            /** @description The codes of the slow games in which it is your turn. */
            your_turn: string[];
        };
        /** @description An account's name and rating. */
        Member: {
            /** Format: double */
            deviation: number;
            /** Format: int64 */
            draws: number;
            /**
             * Format: int64
             * @description Rated ones, as are the wins, draws and losses.
             */
            games: number;
            /** Format: int64 */
            losses: number;
            name: string;
            provisional: boolean;
            /** Format: double */
            rating: number;
            /** Format: int64 */
            wins: number;
        };
        /** @description A request to play a disc. */
        MoveRequest: {
            /** @description Which disc of the game this is, from 1. */
            number: number;
            /** @example f5 */
            square: string;
            /**
             * Format: int32
             * @description Of the state that you acted on.
             */
            version?: number | null;
        };
        /** @description A request to change one's name. A blank one removes it. */
        NameRequest: {
            name?: string | null;
        };
        NamedMove: {
            /** @description The usual moves to the opening that it makes. */
            opening_moves: string | null;
            square: components["schemas"]["Square"];
            /** @description The same move wherever the position's symmetry repeats it, `square` included. They are counted as one. */
            twins: components["schemas"]["Bitboard"];
        };
        /** @description A request for a game. */
        NewGame: components["schemas"]["GameText"] & {
            /** @description Begin with a random balanced opening. */
            balanced?: boolean | null;
            clock?: components["schemas"]["TimeControl"] | null;
            color?: components["schemas"]["ColorChoice"] | null;
            /** @description A random secret of your own. A retry with it gets the same game and token. */
            key?: string | null;
            level?: components["schemas"]["Level"] | null;
            name?: string | null;
            opponent: components["schemas"]["Opponent"];
        };
        NewSeek: {
            /** @description Begin with a random balanced opening. */
            balanced?: boolean | null;
            clock: components["schemas"]["TimeControl"];
            /** @description Any text of your own. A retry with it and the same cookie gets the same seek and token. */
            key?: string | null;
            /** @description The name of the one account that may accept. */
            opponent?: string | null;
            /** @description Only for accounts. */
            rated?: boolean | null;
        };
        /** @description A request for a tournament. Only `name` is needed. */
        NewTournament: components["schemas"]["TournamentSettingsChange"];
        /** @description A solver who wants another puzzle. */
        NextPuzzle: {
            /** Format: int32 */
            rating?: number | null;
            /** @description The ids of the puzzles seen, the oldest first. */
            seen?: string[];
            theme?: components["schemas"]["Topic"] | null;
        };
        /** @description The one lesson and the one theme of puzzles to do next. */
        NextStep: {
            games: number;
            lesson: components["schemas"]["LessonLink"];
            /**
             * Format: int32
             * @description The discs that it cost in the latest `games`.
             */
            loss: number;
            stage: components["schemas"]["Stage"] | null;
            theme: components["schemas"]["LessonLink"] | null;
        };
        NotableGame: components["schemas"]["ListedGame"] & {
            /** @description After how many of its moves it reached the position. */
            reached: number;
        };
        /** @description A request about a draw, a takeback or a rematch. */
        OfferRequest: {
            action?: components["schemas"]["Answer"];
            /**
             * Format: int32
             * @description Of the state that you acted on.
             */
            version?: number | null;
        };
        /** @description Whose offer of each kind is open. */
        Offers: {
            draw: components["schemas"]["Color"] | null;
            rematch: components["schemas"]["Color"] | null;
            takeback: components["schemas"]["Color"] | null;
        };
        /**
         * @description Whom the maker of a game plays.
         * @enum {string}
         */
        Opponent: "bot" | "friend" | "local";
        OwnGames: components["schemas"]["GamePage"] & {
            /** @description Your slow games, and the latest 30 others. */
            unfinished: components["schemas"]["GameRow"][];
        };
        PasswordChange: {
            new_password: string;
            /** @description The current one. */
            password: string;
        };
        /** @description What could be read. */
        Paste: {
            /** @description The first 200 games. */
            games: components["schemas"]["PastedGame"][];
            /** @description Why records could not be read; the first 20. */
            problems: string[];
            /** @description How many games were read. */
            total: number;
        };
        /** @description A line of a [`WholePaste`]. */
        PasteLine: {
            /** @description Whether this is the last line. */
            done: boolean;
            /** @description The next games, up to 200. */
            games: components["schemas"]["PastedGame"][];
            /** @description Why records could not be read; the first 20 so far. */
            problems: string[];
            /** @description How many records could not be read so far. */
            skipped: number;
        };
        PastedGame: components["schemas"]["GameMoves"] & components["schemas"]["Described"] & {
            /** @description Each a place as in `lines`, a colon and the text. */
            comments: string[];
            /** @description Where each variation ends: how many moves it shares with the game, then its own squares, as in `12c4b3`. */
            lines: string[];
            /** @description What the reader had to assume. */
            notices: string[];
            /** @description The usual moves to its opening. */
            opening_moves: string | null;
        };
        /** @description A game against a bot or at one screen, finished or not. It goes on without a clock, and is never rated. */
        PlayedGame: components["schemas"]["NewGame"] & {
            ending?: components["schemas"]["Ending"] | null;
            /** @description How many of the first moves the players did not choose. */
            prescribed?: number | null;
            winner?: components["schemas"]["Color"] | null;
        };
        PlayerProfile: components["schemas"]["Member"] & {
            /** Format: int64 */
            created_at: number;
            estimate: components["schemas"]["BotEstimate"] | null;
            /** @description After each of the latest 500 rated games, the oldest first. */
            history: components["schemas"]["RatingPoint"][];
        };
        /** @description The answer to a ping. */
        Pong: {
            /**
             * Format: int64
             * @description The server's time.
             */
            now: number;
            pong: unknown;
        };
        /** @description 64 cells of X, O and - from a1 to h8, a space, and the side to move: X or O. */
        Position: string;
        /** @description A game or line to draw, turned or mirrored if asked. */
        PositionsRequest: components["schemas"]["GameText"] & {
            symmetry?: components["schemas"]["Transformation"] | null;
        };
        ProfileFamily: components["schemas"]["ProfileOpening"] & {
            /** @description Its five most played openings. */
            variations: components["schemas"]["ProfileOpening"][];
        };
        ProfileOpening: components["schemas"]["Results"] & {
            opening_moves: string;
        };
        ProfileSide: components["schemas"]["Results"] & {
            /** @description The most played first. */
            families: components["schemas"]["ProfileFamily"][];
            /** @description The most frequent move at each turn, from f5. */
            favourite: string;
            /** @description How many games followed all of it, in that order. */
            favourite_games: number;
        };
        /** @description One value of an account's progress. */
        Progress: {
            /**
             * Format: int64
             * @description The account's `id`. If it is sent, the value is saved to no other, whoever has signed in meanwhile.
             */
            player?: number | null;
            /**
             * Format: int64
             * @description 0 before it is first saved. To save, send the one that you last read.
             */
            revision: number;
            value: unknown;
        };
        /**
         * @description How it is known that a puzzle has one right move.
         * @enum {string}
         */
        Proof: "exact" | "search";
        /**
         * @description The result that the mover can expect.
         * @enum {string}
         */
        Prospect: "win" | "draw" | "loss";
        /** @description A puzzle without its solution. */
        PuzzleTask: {
            /** @description The day whose puzzle this is; only in the daily puzzle. */
            date?: string;
            difficulty: components["schemas"]["Difficulty"];
            frame: components["schemas"]["StudyFrame"];
            id: string;
            /** @description How many moves the solver makes in the puzzle's own line. */
            length: number;
            prompt: string;
            proof: components["schemas"]["Proof"];
            /** Format: int32 */
            rating: number;
            /** @description It is no longer set, and its theme is not vouched for. */
            retired: boolean;
            theme: components["schemas"]["Theme"];
        };
        /** @description The details of the rating file, as far as they are known. */
        RatingForm: {
            /**
             * Format: int64
             * @description When round 1 was paired, in milliseconds since 1970, while the header's date is only that moment's day in UTC.
             */
            began_at?: number | null;
            /** @description Its first four lines. */
            header: components["schemas"]["RatingHeader"];
            /** @description Those who have played another person. */
            players: components["schemas"]["RatingRow"][];
        };
        /** @description The head of the federation's rating file, in ASCII. Empty text is not known yet. */
        RatingHeader: {
            /**
             * @description Where it was held.
             * @default
             */
            country?: string;
            /**
             * @description Its first day, as YYYY-MM-DD.
             * @default
             */
            date?: string;
            /**
             * @description The tournament's name.
             * @default
             */
            name?: string;
            /**
             * @description Who sends the file.
             * @default
             */
            sender?: string;
        };
        RatingPoint: {
            /** Format: int64 */
            at: number;
            /** Format: int32 */
            rating: number;
        };
        /** @description One player of the rating file. */
        RatingRow: {
            /**
             * Format: int32
             * @description Their number in the tournament.
             */
            id: number;
            /** @description How the federation knows them. */
            listing: components["schemas"]["FederationListing"];
            /** @description Whether accents were left out of the name. The file is refused until the organiser has sent a spelling. */
            respelled?: boolean;
        };
        /** @description A fact, ready to show. */
        Reason: components["schemas"]["Fact"] & {
            /** @description Where to learn more. */
            lesson: components["schemas"]["LessonLink"];
            /** @description The moves that prove it, from the position in which the move was chosen. */
            line: components["schemas"]["Square"][];
            /** @description What to point at on the board at the end of `line`. */
            marks: components["schemas"]["Mark"][];
            /** @description The claim in words: English, unless another language was asked for. */
            text: string;
        };
        Recovery: {
            name: string;
            /** @description The new one. */
            password: string;
            recovery_code: string;
        };
        /** @description The lines of a drill. Each ends with a move of the side to learn. */
        Repertoire: {
            /** @description The moves of each position in which a line goes on, by its board string. */
            positions: {
                [key: string]: components["schemas"]["DrillMove"][];
            };
            start: components["schemas"]["Position"];
        };
        /** @description The result with the best move, and the worse one with the move played. */
        ResultChange: {
            /** @description With the best move. */
            from: components["schemas"]["Prospect"];
            /** @description With the move played. */
            to: components["schemas"]["Prospect"];
        };
        /** @description Games, and how many of them each side won. A game whose result is not known counts in `games` alone. */
        Results: {
            /** Format: int32 */
            black: number;
            /** Format: int32 */
            draws: number;
            /** Format: int32 */
            games: number;
            /** Format: int32 */
            white: number;
        };
        /** @description A line of a review: the game, then each move, then the summary. */
        ReviewLine: (components["schemas"]["ReviewedGame"] & {
            /** @enum {string} */
            type: "game";
        }) | (components["schemas"]["ReviewedMove"] & {
            /** @enum {string} */
            type: "move";
        }) | (components["schemas"]["InterimSummary"] & {
            /** @enum {string} */
            type: "interim";
        }) | (components["schemas"]["Summary"] & {
            /** @enum {string} */
            type: "summary";
        });
        /** @description Any game to review. */
        ReviewRequest: components["schemas"]["GameText"] & {
            details?: components["schemas"]["Details"] | null;
            /**
             * Format: int32
             * @description After the first pass, prove every verdict from so many empty squares on.
             */
            exact?: number | null;
            /** @description How many of the first moves the players did not choose. */
            prescribed?: number | null;
        };
        /** @description A line of a review. */
        ReviewStreamLine: components["schemas"]["ReviewLine"] | components["schemas"]["ErrorLine"];
        /** @description The game under review. */
        ReviewedGame: components["schemas"]["Frames"] & components["schemas"]["Described"];
        /** @description The verdict on one move of a game. */
        ReviewedMove: components["schemas"]["Verdict"] & {
            /** @description Which disc of the game this is, from 1. */
            number: number;
        };
        Revision: {
            /** Format: int64 */
            revision: number;
        };
        /**
         * @description The seats that a token holds.
         * @enum {string}
         */
        Role: "black" | "white" | "both";
        /** @description How a game in a list came out. */
        RowResult: {
            /** Format: int32 */
            black: number;
            /** @description The cells at the end. */
            board: string;
            /** Format: int64 */
            ended_at: number;
            ending: components["schemas"]["Ending"];
            moves: string;
            start: components["schemas"]["Position"] | null;
            /** Format: int32 */
            white: number;
            winner: components["schemas"]["Color"] | null;
        };
        /** @description A study, as it was last saved. */
        SavedStudy: components["schemas"]["StudyText"] & {
            id: string;
            /** @description Whether whoever asks may change it. */
            own: boolean;
            /**
             * Format: int64
             * @description 1 at first, and one more with each change.
             */
            revision: number;
        };
        /** @description The answer to making or joining a game. */
        Seated: {
            code: components["schemas"]["Code"];
            color: components["schemas"]["Color"];
            token: components["schemas"]["Token"];
        };
        /** @description A waiting seek, as lists show it. */
        SeekRow: {
            balanced: boolean;
            clock: components["schemas"]["ClockSetting"];
            /** Format: int64 */
            created_at: number;
            id: string;
            /** @description The seeker's. Null for a guest. */
            name: string | null;
            /** @description Whom it challenges. */
            opponent: string | null;
            /** @description Whether it is yours. */
            own: boolean;
            rated: boolean;
            rating: components["schemas"]["ShownRating"] | null;
        };
        SeekState: {
            /** @description The game's, once it is paired. */
            code: string | null;
            color: components["schemas"]["Color"] | null;
            status: components["schemas"]["SeekStatus"];
        };
        /** @enum {string} */
        SeekStatus: "waiting" | "paired" | "gone";
        ServerTime: {
            /**
             * Format: int64
             * @description The server's time.
             */
            now: number;
        };
        /** @description A rating as players see it. */
        ShownRating: {
            /**
             * Format: int32
             * @description What one rated game did to it.
             */
            change?: number;
            /** @description Whether it is still uncertain. */
            provisional: boolean;
            /**
             * Format: int32
             * @description Rounded.
             */
            value: number;
        };
        /** @description One side's account. */
        SideSummary: {
            /**
             * Format: int32
             * @description How many moves were graded best.
             */
            best: number;
            /**
             * Format: int32
             * @description How many were blunders.
             */
            blunders: number;
            /**
             * Format: int32
             * @description Discs lost from 18 empty squares on, where every value is exact.
             */
            endgame_loss: number;
            /**
             * Format: int32
             * @description How many were good.
             */
            good: number;
            /**
             * Format: int32
             * @description How many were inaccuracies.
             */
            inaccuracies: number;
            /** @description What the game adds to the player's [`Habits`](crate::Habits). */
            ledger: components["schemas"]["Ledger"];
            /**
             * Format: int32
             * @description Discs lost in all.
             */
            loss: number;
            /**
             * Format: int32
             * @description How many were mistakes.
             */
            mistakes: number;
            /** @description The numbers of the mistakes and blunders. */
            retry: number[];
            /** @description The numbers of the costliest of those, the worst first; or else of the costliest inaccuracy. */
            worst: number[];
        };
        SideTimes: {
            /** Format: int64 */
            black: number;
            /** Format: int64 */
            white: number;
        };
        SignedIn: {
            /** @description Shows later that this browser has been signed in. It opens nothing. */
            device: string;
            name: string;
            /** @description Only when it is new. It is never shown again. */
            recovery_code?: string;
        };
        /** @description How other devices reach a server. */
        Site: {
            /** @description No other device can. */
            loopback_only: boolean;
            /** @description The origin to give them, if it is known. */
            share_origin: string | null;
        };
        Sought: {
            id: string;
            /** @description Holds the seek, and then the seat. */
            token: components["schemas"]["Token"];
        };
        /** @description One of the 64 squares. a1 is top left and has index 0; h1 is 7 and h8 is 63. */
        Square: string;
        /**
         * @description A part of the game.
         * @enum {string}
         */
        Stage: "opening" | "midgame" | "endgame";
        StageHabit: {
            /** Format: int32 */
            loss: number;
            /** Format: double */
            per_move: number;
            stage: components["schemas"]["Stage"];
        };
        /** @description A game, as one viewer sees it at one moment. */
        State: components["schemas"]["GameState"] & components["schemas"]["Site"] & {
            /**
             * Format: int64
             * @description The server's time.
             */
            now: number;
            you?: components["schemas"]["Role"] | null;
        };
        /**
         * @description How far a game has come.
         * @enum {string}
         */
        Status: "waiting" | "playing" | "over";
        /**
         * @description Why an analysis ended before every value was exact.
         * @enum {string}
         */
        Stop: "budget" | "busy" | "time";
        /** @description A study's new content. */
        StudyChange: components["schemas"]["StudyText"] & {
            /**
             * Format: int64
             * @description The revision that it replaces.
             */
            revision: number;
        };
        /** @description A frame with what a student may ask to see on it. */
        StudyFrame: components["schemas"]["Frame"] & components["schemas"]["Features"];
        StudyList: {
            /** @description The last saved first. */
            studies: components["schemas"]["ListedStudy"][];
        };
        /** @description What a study holds. */
        StudyText: {
            /** @description The fields of an analysis link, as pairs of a name and a value. */
            fields: string[][];
            name: string;
        };
        /** @description What a game's verdicts add up to. */
        Summary: {
            /** @description Black's account. */
            black: components["schemas"]["SideSummary"];
            /** @description The English name of the opening, if it has one. */
            opening: string | null;
            /** @description The usual moves to that opening, which identify it in every language. */
            opening_moves: string | null;
            /** @description The numbers of the moves that decided the game, in order. */
            turning_points: number[];
            /** @description White's account. */
            white: components["schemas"]["SideSummary"];
        };
        Theme: {
            id: components["schemas"]["Topic"];
            lesson: components["schemas"]["LessonLink"];
            title: string;
        };
        ThemeCount: components["schemas"]["Theme"] & {
            count: number;
        };
        /** @description A clock's settings, in whole seconds. An `initial` of 1 to 14 whole days is a slow game's time for each move. */
        TimeControl: {
            /** Format: int32 */
            increment?: number;
            /** Format: int32 */
            initial: number;
        };
        /** @description The secret that holds a seat: 128 bits. */
        Token: string;
        /**
         * @description A strategy lesson of the guide.
         * @enum {string}
         */
        Topic: "greed" | "corners" | "x_squares" | "stable_discs" | "mobility" | "quiet_moves" | "opening" | "edges" | "replies" | "tempo" | "endgame" | "poisoned_moves" | "diagonals" | "unbalanced_edges" | "corner_sacrifice" | "stoner_trap" | "access" | "swindles" | "counting";
        /** @description A tournament. Times are milliseconds since 1970. */
        Tournament: components["schemas"]["ServerTime"] & {
            /**
             * Format: int32
             * @description The constant that the tie-break uses.
             */
            brightwell: number;
            code: components["schemas"]["Code"];
            finished: boolean;
            name: string;
            /**
             * Format: int64
             * @description When the next round starts by itself.
             */
            next_round_at: number | null;
            /** @description Whether a visitor may join now. */
            open: boolean;
            /** @description How many openings the organiser has given. */
            openings: number;
            /**
             * Format: int32
             * @description How many rounds it will have.
             */
            planned_rounds: number;
            players: components["schemas"]["TournamentPlayer"][];
            /** @description Whether it is paired as a round robin, which a Swiss with few players is too. */
            round_robin: boolean;
            rounds: components["schemas"]["TournamentRound"][];
            settings: components["schemas"]["TournamentSettings"];
            /** @description Whether it should have, but cannot be paired. Asking for that round tells why. */
            stalled: boolean;
            /** @description Best first. */
            standings: components["schemas"]["TournamentStanding"][];
            /**
             * Format: int32
             * @description How many events are stored.
             */
            version: number;
        };
        /**
         * @description When players may join by themselves.
         * @enum {string}
         */
        TournamentAdmission: "early" | "always" | "never";
        /**
         * @description Whether a player is paired.
         * @enum {string}
         */
        TournamentAttendance: "expected" | "present" | "away" | "withdrawn";
        TournamentBoard: {
            /**
             * Format: int32
             * @description The discs on the board.
             */
            black: number;
            /** @description The 64 cells. */
            board: string;
            last: components["schemas"]["Square"] | null;
            /** Format: int32 */
            table: number;
            time_left: components["schemas"]["SideTimes"] | null;
            to_move: components["schemas"]["Color"] | null;
            /** Format: int32 */
            white: number;
        };
        /** @description The games of the last round. */
        TournamentBoards: {
            boards: components["schemas"]["TournamentBoard"][];
            round: number;
        };
        /** @description A clock's settings, in seconds. */
        TournamentClock: {
            /**
             * Format: int32
             * @description Added after each move.
             */
            increment?: number;
            /**
             * Format: int32
             * @description For the whole game.
             */
            initial: number;
        };
        /** @description A request to enter one player. */
        TournamentEntry: {
            /** @description Enters the bot of this level: 1 to 10, or "classic". */
            bot?: unknown;
            /** @description A club or country. */
            club?: string | null;
            /** @description A bot needs none. */
            name?: string | null;
        };
        TournamentJoining: components["schemas"]["TournamentEntry"] & components["schemas"]["TournamentTokenChoice"];
        /** @description A start and the moves from it. */
        TournamentLine: {
            /** @description The transcript, without passes. */
            moves: string;
            /** @description Only for a set-up position. */
            start?: string;
        };
        /**
         * @description Who lost a game that has no count.
         * @enum {string}
         */
        TournamentLoser: "black" | "white" | "both";
        TournamentMade: {
            code: components["schemas"]["Code"];
            /** @description The organiser's. */
            token: string;
        };
        TournamentOpening: components["schemas"]["TournamentLine"] & {
            /** @description The 64 cells after it. */
            board: string;
            to_move: components["schemas"]["Color"];
        };
        /** @description Two players who must meet, with these colours. */
        TournamentPair: {
            /**
             * Format: int32
             * @description Black's number.
             */
            black: number;
            /**
             * Format: int32
             * @description White's number.
             */
            white: number;
        };
        /** @description A request to pair a round. */
        TournamentPairing: {
            /**
             * Format: int32
             * @description Who must have the bye.
             */
            bye?: number | null;
            /** @description Pairs that must be in it. */
            force?: components["schemas"]["TournamentPair"][] | null;
            /**
             * Format: int32
             * @description The round that you mean. If it is paired already, it is left as it is.
             */
            round?: number | null;
            /** @description False to show an online round without starting its games. */
            start?: boolean | null;
        };
        /** @description What you are to a tournament. */
        TournamentPart: {
            /** @description Whether you are signed in to the account that made it, and so can get an organiser's token. */
            founder: boolean;
            organiser: boolean;
            /**
             * Format: int32
             * @description Your number, if you play in it.
             */
            player: number | null;
        };
        /** @description A player's place in a tournament. */
        TournamentPlace: {
            /** Format: int32 */
            id: number;
            /** @description Holds the place, and the player's seat in each game that is made from now on. */
            token: string;
        };
        TournamentPlayer: {
            attendance: components["schemas"]["TournamentAttendance"];
            bot: boolean;
            club: string | null;
            /** Format: int32 */
            id: number;
            name: string;
        };
        /** @description New details of a player. */
        TournamentPlayerChange: {
            /** @description A blank one removes it. */
            club?: string | null;
            name?: string | null;
            /** @description True to be paired from the next round on, and false to withdraw. */
            playing?: boolean | null;
        };
        /** @description `black` and `white` are the discs that each is given. */
        TournamentResult: {
            /** Format: int32 */
            black: number;
            ending: components["schemas"]["TournamentStop"] | null;
            /** Format: int32 */
            white: number;
            winner: components["schemas"]["Color"] | null;
        };
        /** @description A game's result: the two counts, or `ending` and `loser`, or `clear`. */
        TournamentResultEntry: {
            /**
             * Format: int64
             * @description Black's discs. Empty squares go to the winner.
             */
            black?: number | null;
            /** @description Takes the result and the transcript away again. */
            clear?: boolean | null;
            ending?: components["schemas"]["TournamentStop"] | null;
            loser?: components["schemas"]["TournamentLoser"] | null;
            players?: components["schemas"]["TournamentPair"] | null;
            /**
             * Format: int64
             * @description White's discs.
             */
            white?: number | null;
        };
        TournamentRoster: {
            /** @description A name on each line, or a table with a row of headings. */
            names: string;
        };
        /** @description A round's pairings and results. */
        TournamentRound: {
            /** @description Once this is true, it cannot be paired again. */
            begun: boolean;
            /**
             * Format: int32
             * @description Who has it.
             */
            bye: number | null;
            /** @description Whether every table has its result. */
            complete: boolean;
            opening: components["schemas"]["TournamentOpening"] | null;
            /** Format: int32 */
            round: number;
            /** @description False while an online round is only on show. */
            started: boolean;
            tables: components["schemas"]["TournamentTable"][];
        };
        /** @description How a tournament is run. */
        TournamentSettings: {
            /** @description When players may join by themselves. */
            admission: components["schemas"]["TournamentAdmission"];
            /**
             * Format: int32
             * @description The constant of the tie-break; null for 6 from eight rounds on, and 0 in shorter events.
             */
            brightwell: number | null;
            /**
             * Format: int32
             * @description The discs for a bye, or for a win by forfeit.
             */
            bye_discs: number;
            /** @description Each player's time. */
            clock: components["schemas"]["TournamentClock"];
            /** @description Whether a round robin has return games. */
            double: boolean;
            /**
             * Format: int32
             * @description The discs of a player who loses on time or resigns.
             */
            flag_discs: number;
            /** @description Its title. */
            name: string;
            /**
             * Format: int32
             * @description How many seconds a player has for their first move online, before they forfeit.
             */
            no_show: number;
            /**
             * Format: int32
             * @description How many seconds after the last result online the next round starts; 0 to start it by hand.
             */
            pause: number;
            /** @description Whether online games between accounts change their ratings. */
            rated: boolean;
            /**
             * Format: int32
             * @description How many rounds a Swiss has.
             */
            rounds: number;
            /** @description Where each game begins. */
            start: components["schemas"]["TournamentStart"];
            /** @description Whether the organiser has ended it before its last round. */
            stopped: boolean;
            /** @description How it is paired. */
            system: components["schemas"]["TournamentSystem"];
            /** @description Where the games are played. */
            venue: components["schemas"]["TournamentVenue"];
        };
        /** @description New values for some of a tournament's settings. */
        TournamentSettingsChange: {
            admission?: components["schemas"]["TournamentAdmission"] | null;
            /** Format: int32 */
            brightwell?: number | null;
            /** Format: int32 */
            bye_discs?: number | null;
            clock?: components["schemas"]["TournamentClock"] | null;
            double?: boolean | null;
            /** Format: int32 */
            flag_discs?: number | null;
            name?: string | null;
            /** Format: int32 */
            no_show?: number | null;
            /** @description Your own openings, or one set position, in any format that games are read in. It implies the start `own`. */
            openings?: string | null;
            /** Format: int32 */
            pause?: number | null;
            rated?: boolean | null;
            /** Format: int32 */
            rounds?: number | null;
            start?: components["schemas"]["TournamentStart"] | null;
            stopped?: boolean | null;
            system?: components["schemas"]["TournamentSystem"] | null;
            venue?: components["schemas"]["TournamentVenue"] | null;
        };
        /** @description One line of the standings. */
        TournamentStanding: {
            /**
             * Format: int32
             * @description The sum of their discs.
             */
            discs: number;
            /**
             * Format: int32
             * @description The player's number.
             */
            id: number;
            /** @description Their name. */
            name: string;
            /**
             * Format: double
             * @description 1 for a win or a bye, and a half for a draw.
             */
            points: number;
            /**
             * Format: double
             * @description The Brightwell quotient.
             */
            tiebreak: number;
        };
        /**
         * @description Where a tournament's games begin. All the tables of a round have the same start.
         * @enum {string}
         */
        TournamentStart: "standard" | "balanced" | "own";
        /**
         * @description Why a game has no count.
         * @enum {string}
         */
        TournamentStop: "time" | "resigned" | "forfeit";
        /**
         * @description How a tournament is paired.
         * @enum {string}
         */
        TournamentSystem: "swiss" | "round_robin";
        TournamentTable: {
            /** Format: int32 */
            black: number;
            /** @description The game's code, if it is played online. */
            game?: components["schemas"]["Code"];
            result?: components["schemas"]["TournamentResult"];
            /** Format: int32 */
            table: number;
            /** @description The moves of a game over the board, if they are attached. */
            transcript?: components["schemas"]["TournamentTranscript"];
            /** Format: int32 */
            white: number;
        };
        TournamentTokenChoice: {
            /** @description A random token of your own, so that the request can be repeated. Without one, the server draws it. */
            token?: string | null;
        };
        TournamentTranscript: components["schemas"]["TournamentLine"] & {
            /** @description The result has been corrected since, to another count than these moves end in. */
            differs: boolean;
        };
        /**
         * @description Where a tournament's games are played.
         * @enum {string}
         */
        TournamentVenue: "online" | "board";
        /**
         * @description One of the eight ways to turn or mirror the board.
         * @enum {string}
         */
        Transformation: "identity" | "rotate_right" | "rotate_half" | "rotate_left" | "mirror_columns" | "mirror_rows" | "transpose" | "anti_transpose";
        /** @description The discs lost a move in the latest games, and in as many before them. */
        Trend: {
            /** Format: double */
            before: number;
            direction: components["schemas"]["TrendDirection"];
            games: number;
            /** Format: double */
            now: number;
        };
        /** @enum {string} */
        TrendDirection: "better" | "steady" | "worse";
        TurnState: {
            color: components["schemas"]["Color"];
            flips: components["schemas"]["Bitboard"];
            /** @description The other side had no move after this one. */
            pass: boolean;
            square: components["schemas"]["Square"];
        };
        UsualMove: components["schemas"]["NamedMove"] & {
            /**
             * Format: int32
             * @description 0 for a move that is only known from a named line.
             */
            games: number;
        };
        /** @description Every legal move's value at one depth. */
        Values: {
            /** @description The opening book's values, if it has the position. */
            book: components["schemas"]["Choice"][];
            /**
             * Format: int32
             * @description How sure, in percent, a search that reached the end of the game is of the lines that it skipped.
             */
            confidence: number | null;
            /** Format: int32 */
            depth: number;
            /** @description Whether this is the last line. */
            done: boolean;
            /**
             * Format: double
             * @description The position's value for Black.
             */
            evaluation: number;
            /** @description The kind of `evaluation`. */
            kind: components["schemas"]["Kind"];
            moves: components["schemas"]["Choice"][];
            side: components["schemas"]["Color"];
            /** @description Whether the position is late enough for the effort `solve`. */
            solvable: boolean;
            stopped: components["schemas"]["Stop"] | null;
        };
        /** @description How good a move is, and why. Its sentences are English until it is put in another language. */
        Verdict: {
            /** @description Every move that ties for best. */
            best: components["schemas"]["Square"][];
            /** @description The kind of `best_score`. */
            best_kind: components["schemas"]["Kind"];
            /** @description The engine's line from the first best move on. */
            best_line: components["schemas"]["Square"][];
            /**
             * Format: double
             * @description The score of the best move.
             */
            best_score: number;
            /** @description Who moved. */
            color: components["schemas"]["Color"];
            /** @description The verdict in a sentence. */
            comment: string;
            /** @description Whether it is as good as the best move, so that a retry accepts it. */
            correct: boolean;
            /**
             * Format: double
             * @description `score` as Black sees it.
             */
            evaluation: number;
            /** @description Whether `loss` is proved. */
            exact: boolean;
            /** @description Its mark. */
            grade: components["schemas"]["Grade"];
            /** @description Whether `score` is `exact`, an `estimate` or from the `book`. */
            kind: components["schemas"]["Kind"];
            /** @description The engine's line from the move on. */
            line: components["schemas"]["Square"][];
            /**
             * Format: int32
             * @description Whole discs lost against the best move.
             */
            loss: number;
            /** @description The position in which the move was chosen. */
            position: components["schemas"]["Position"];
            /** @description What is wrong with the move, the most telling first; or praise for an only move. */
            reasons: components["schemas"]["Reason"][];
            /** @description What is wrong with an incorrect move, without naming a better one. */
            refutation: string | null;
            /** @description The moves that `refutation` speaks of, from this one on; none for a correct move. */
            refutation_line: components["schemas"]["Square"][];
            /** @description What to point at on the board at the end of `refutation_line`. */
            refutation_marks: components["schemas"]["Mark"][];
            result_change: components["schemas"]["ResultChange"] | null;
            /**
             * Format: double
             * @description The final disc difference for the mover.
             */
            score: number;
            /** @description Where. */
            square: components["schemas"]["Square"];
        };
        /** @enum {string} */
        Winner: "black" | "white" | "draw";
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type About = components['schemas']['About'];
export type Acceptance = components['schemas']['Acceptance'];
export type Accepted = components['schemas']['Accepted'];
export type AdoptedSeats = components['schemas']['AdoptedSeats'];
export type AnalysisLine = components['schemas']['AnalysisLine'];
export type AnalysisRequest = components['schemas']['AnalysisRequest'];
export type AnalysisStreamLine = components['schemas']['AnalysisStreamLine'];
export type Answer = components['schemas']['Answer'];
export type ApiError = components['schemas']['ApiError'];
export type ArchiveProfile = components['schemas']['ArchiveProfile'];
export type Attempt = components['schemas']['Attempt'];
export type AttemptResult = components['schemas']['AttemptResult'];
export type Bitboard = components['schemas']['Bitboard'];
export type Blocked = components['schemas']['Blocked'];
export type BookMove = components['schemas']['BookMove'];
export type Bot = components['schemas']['Bot'];
export type BotEstimate = components['schemas']['BotEstimate'];
export type ByColorBitboard = components['schemas']['ByColor_Bitboard'];
export type ByColorPlayerState = components['schemas']['ByColor_PlayerState'];
export type ByColorRowSeat = components['schemas']['ByColor_RowSeat'];
export type ByColorBool = components['schemas']['ByColor_bool'];
export type Choice = components['schemas']['Choice'];
export type ClientMessage = components['schemas']['ClientMessage'];
export type ClockSetting = components['schemas']['ClockSetting'];
export type ClockState = components['schemas']['ClockState'];
export type Code = components['schemas']['Code'];
export type Collection = components['schemas']['Collection'];
export type CollectionSummary = components['schemas']['CollectionSummary'];
export type Collections = components['schemas']['Collections'];
export type Color = components['schemas']['Color'];
export type ColorChoice = components['schemas']['ColorChoice'];
export type Confirmation = components['schemas']['Confirmation'];
export type Count = components['schemas']['Count'];
export type CountAttempt = components['schemas']['CountAttempt'];
export type CountedMove = components['schemas']['CountedMove'];
export type CountingRequest = components['schemas']['CountingRequest'];
export type CountingTask = components['schemas']['CountingTask'];
export type Departure = components['schemas']['Departure'];
export type Described = components['schemas']['Described'];
export type Details = components['schemas']['Details'];
export type Difficulty = components['schemas']['Difficulty'];
export type Done = components['schemas']['Done'];
export type DownloadFields = components['schemas']['DownloadFields'];
export type DrillMove = components['schemas']['DrillMove'];
export type DrillRequest = components['schemas']['DrillRequest'];
export type EarlyEnding = components['schemas']['EarlyEnding'];
export type Effort = components['schemas']['Effort'];
export type Ending = components['schemas']['Ending'];
export type ErrorBody = components['schemas']['ErrorBody'];
export type ErrorLine = components['schemas']['ErrorLine'];
export type Exploration = components['schemas']['Exploration'];
export type ExploredMove = components['schemas']['ExploredMove'];
export type ExploredYear = components['schemas']['ExploredYear'];
export type Fact = components['schemas']['Fact'];
export type Features = components['schemas']['Features'];
export type FederationListing = components['schemas']['FederationListing'];
export type Findings = components['schemas']['Findings'];
export type FoundName = components['schemas']['FoundName'];
export type Frame = components['schemas']['Frame'];
export type Frames = components['schemas']['Frames'];
export type GameMoves = components['schemas']['GameMoves'];
export type GamePage = components['schemas']['GamePage'];
export type GameRow = components['schemas']['GameRow'];
export type GameState = components['schemas']['GameState'];
export type GameText = components['schemas']['GameText'];
export type Grade = components['schemas']['Grade'];
export type Habit = components['schemas']['Habit'];
export type Habits = components['schemas']['Habits'];
export type HabitsRequest = components['schemas']['HabitsRequest'];
export type Health = components['schemas']['Health'];
export type HeldSeat = components['schemas']['HeldSeat'];
export type HeldSeats = components['schemas']['HeldSeats'];
export type Hint = components['schemas']['Hint'];
export type InterimSummary = components['schemas']['InterimSummary'];
export type JoinRequest = components['schemas']['JoinRequest'];
export type JoinedTournament = components['schemas']['JoinedTournament'];
export type JudgeRequest = components['schemas']['JudgeRequest'];
export type Kind = components['schemas']['Kind'];
export type KnownPlay = components['schemas']['KnownPlay'];
export type LastMove = components['schemas']['LastMove'];
export type Leaderboard = components['schemas']['Leaderboard'];
export type Ledger = components['schemas']['Ledger'];
export type LessonLink = components['schemas']['LessonLink'];
export type Level = components['schemas']['Level'];
export type LineMove = components['schemas']['LineMove'];
export type ListedGame = components['schemas']['ListedGame'];
export type ListedStudy = components['schemas']['ListedStudy'];
export type Lobby = components['schemas']['Lobby'];
export type Login = components['schemas']['Login'];
export type Logout = components['schemas']['Logout'];
export type Losses = components['schemas']['Losses'];
export type Mark = components['schemas']['Mark'];
export type MarkRole = components['schemas']['MarkRole'];
export type Me = components['schemas']['Me'];
export type Member = components['schemas']['Member'];
export type MoveRequest = components['schemas']['MoveRequest'];
export type NameRequest = components['schemas']['NameRequest'];
export type NamedMove = components['schemas']['NamedMove'];
export type NewGame = components['schemas']['NewGame'];
export type NewSeek = components['schemas']['NewSeek'];
export type NewTournament = components['schemas']['NewTournament'];
export type NextPuzzle = components['schemas']['NextPuzzle'];
export type NextStep = components['schemas']['NextStep'];
export type NotableGame = components['schemas']['NotableGame'];
export type OfferRequest = components['schemas']['OfferRequest'];
export type Offers = components['schemas']['Offers'];
export type Opponent = components['schemas']['Opponent'];
export type OwnGames = components['schemas']['OwnGames'];
export type PasswordChange = components['schemas']['PasswordChange'];
export type Paste = components['schemas']['Paste'];
export type PasteLine = components['schemas']['PasteLine'];
export type PastedGame = components['schemas']['PastedGame'];
export type PlayedGame = components['schemas']['PlayedGame'];
export type PlayerProfile = components['schemas']['PlayerProfile'];
export type Pong = components['schemas']['Pong'];
export type Position = components['schemas']['Position'];
export type PositionsRequest = components['schemas']['PositionsRequest'];
export type ProfileFamily = components['schemas']['ProfileFamily'];
export type ProfileOpening = components['schemas']['ProfileOpening'];
export type ProfileSide = components['schemas']['ProfileSide'];
export type Progress = components['schemas']['Progress'];
export type Proof = components['schemas']['Proof'];
export type Prospect = components['schemas']['Prospect'];
export type PuzzleTask = components['schemas']['PuzzleTask'];
export type RatingForm = components['schemas']['RatingForm'];
export type RatingHeader = components['schemas']['RatingHeader'];
export type RatingPoint = components['schemas']['RatingPoint'];
export type RatingRow = components['schemas']['RatingRow'];
export type Reason = components['schemas']['Reason'];
export type Recovery = components['schemas']['Recovery'];
export type Repertoire = components['schemas']['Repertoire'];
export type ResultChange = components['schemas']['ResultChange'];
export type Results = components['schemas']['Results'];
export type ReviewLine = components['schemas']['ReviewLine'];
export type ReviewRequest = components['schemas']['ReviewRequest'];
export type ReviewStreamLine = components['schemas']['ReviewStreamLine'];
export type ReviewedGame = components['schemas']['ReviewedGame'];
export type ReviewedMove = components['schemas']['ReviewedMove'];
export type Revision = components['schemas']['Revision'];
export type Role = components['schemas']['Role'];
export type RowResult = components['schemas']['RowResult'];
export type SavedStudy = components['schemas']['SavedStudy'];
export type Seated = components['schemas']['Seated'];
export type SeekRow = components['schemas']['SeekRow'];
export type SeekState = components['schemas']['SeekState'];
export type SeekStatus = components['schemas']['SeekStatus'];
export type ServerTime = components['schemas']['ServerTime'];
export type ShownRating = components['schemas']['ShownRating'];
export type SideSummary = components['schemas']['SideSummary'];
export type SideTimes = components['schemas']['SideTimes'];
export type SignedIn = components['schemas']['SignedIn'];
export type Site = components['schemas']['Site'];
export type Sought = components['schemas']['Sought'];
export type Square = components['schemas']['Square'];
export type Stage = components['schemas']['Stage'];
export type StageHabit = components['schemas']['StageHabit'];
export type State = components['schemas']['State'];
export type Status = components['schemas']['Status'];
export type Stop = components['schemas']['Stop'];
export type StudyChange = components['schemas']['StudyChange'];
export type StudyFrame = components['schemas']['StudyFrame'];
export type StudyList = components['schemas']['StudyList'];
export type StudyText = components['schemas']['StudyText'];
export type Summary = components['schemas']['Summary'];
export type Theme = components['schemas']['Theme'];
export type ThemeCount = components['schemas']['ThemeCount'];
export type TimeControl = components['schemas']['TimeControl'];
export type Token = components['schemas']['Token'];
export type Topic = components['schemas']['Topic'];
export type Tournament = components['schemas']['Tournament'];
export type TournamentAdmission = components['schemas']['TournamentAdmission'];
export type TournamentAttendance = components['schemas']['TournamentAttendance'];
export type TournamentBoard = components['schemas']['TournamentBoard'];
export type TournamentBoards = components['schemas']['TournamentBoards'];
export type TournamentClock = components['schemas']['TournamentClock'];
export type TournamentEntry = components['schemas']['TournamentEntry'];
export type TournamentJoining = components['schemas']['TournamentJoining'];
export type TournamentLine = components['schemas']['TournamentLine'];
export type TournamentLoser = components['schemas']['TournamentLoser'];
export type TournamentMade = components['schemas']['TournamentMade'];
export type TournamentOpening = components['schemas']['TournamentOpening'];
export type TournamentPair = components['schemas']['TournamentPair'];
export type TournamentPairing = components['schemas']['TournamentPairing'];
export type TournamentPart = components['schemas']['TournamentPart'];
export type TournamentPlace = components['schemas']['TournamentPlace'];
export type TournamentPlayer = components['schemas']['TournamentPlayer'];
export type TournamentPlayerChange = components['schemas']['TournamentPlayerChange'];
export type TournamentResult = components['schemas']['TournamentResult'];
export type TournamentResultEntry = components['schemas']['TournamentResultEntry'];
export type TournamentRoster = components['schemas']['TournamentRoster'];
export type TournamentRound = components['schemas']['TournamentRound'];
export type TournamentSettings = components['schemas']['TournamentSettings'];
export type TournamentSettingsChange = components['schemas']['TournamentSettingsChange'];
export type TournamentStanding = components['schemas']['TournamentStanding'];
export type TournamentStart = components['schemas']['TournamentStart'];
export type TournamentStop = components['schemas']['TournamentStop'];
export type TournamentSystem = components['schemas']['TournamentSystem'];
export type TournamentTable = components['schemas']['TournamentTable'];
export type TournamentTokenChoice = components['schemas']['TournamentTokenChoice'];
export type TournamentTranscript = components['schemas']['TournamentTranscript'];
export type TournamentVenue = components['schemas']['TournamentVenue'];
export type Transformation = components['schemas']['Transformation'];
export type Trend = components['schemas']['Trend'];
export type TrendDirection = components['schemas']['TrendDirection'];
export type TurnState = components['schemas']['TurnState'];
export type UsualMove = components['schemas']['UsualMove'];
export type Values = components['schemas']['Values'];
export type Verdict = components['schemas']['Verdict'];
export type Winner = components['schemas']['Winner'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
