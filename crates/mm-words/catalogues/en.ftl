### English. Every other catalogue has the same messages.
###
### A message whose name starts with part- is only a part of others, and sees their arguments.
### $kind is colours or digits. $terms is pegs, baseball, bulls-and-cows or 1a2b.
### A message whose name starts with typed- lists what a player may type, with commas between.

## The language, lists, and words that many messages share

language-name = English
language-tag = en-GB
unknown-language = There is no such language. Use { $tags }.
all-of = { $others } and { $last }
any-of = { $others } or { $last }
part-peg = { $kind ->
    [digits] digit
   *[colours] peg
}
part-colour = { $kind ->
    [digits] digit
   *[colours] colour
}
part-pegs = { $pegs } { part-peg }{ $pegs ->
    [one] {""}
   *[other] s
}
part-guesses = { $guesses } { $guesses ->
    [one] guess
   *[other] guesses
}
part-codes = { $codes } { $codes ->
    [one] code
   *[other] codes
}
part-games = { $games } { $games ->
    [one] game
   *[other] games
}
part-records = { $records } { $records ->
    [one] record
   *[other] records
}
part-attempts = { $attempts } { $attempts ->
    [one] attempt
   *[other] attempts
} at puzzles or practice
part-hints = { $hints } { $hints ->
    [one] hint
   *[other] hints
}
part-moves = { $moves } { $moves ->
    [one] move
   *[other] moves
}
part-black = { $terms ->
    [pegs] black
    [baseball] strike
    [bulls-and-cows] bull
   *[other] A
}
part-white = { $terms ->
    [pegs] white
    [baseball] ball
    [bulls-and-cows] cow
   *[other] B
}
labelled = { $label }: { $text }
sentence = { $text }.
question = { $text }?
did-you-mean = Did you mean { $word }?
typed-yes = y, yes
typed-no = n, no

## Games, colours and feedback

mastermind = Mastermind
baseball = Number Baseball
bulls-and-cows = Bulls and Cows
one-a-two-b = 1A2B
tictactoe = Tic-Tac-Toe
black-mark = { part-black }
white-mark = { part-white }
no-marks = { $terms ->
    [pegs] no pegs
    [baseball] out
    [bulls-and-cows] nothing
   *[other] 0A0B
}
feedback = { $terms ->
    [pegs] { $black } black, { $white } white
    [baseball] { $black } { $black ->
        [one] strike
       *[other] strikes
    }, { $white } { $white ->
        [one] ball
       *[other] balls
    }
    [bulls-and-cows] { $black } { $black ->
        [one] bull
       *[other] bulls
    }, { $white } { $white ->
        [one] cow
       *[other] cows
    }
   *[other] { $black }A{ $white }B
}
board-size = { part-pegs } of { $symbols }
no-repeats = no repeats
no-leading-zero = no leading 0
hard = hard
guess-limit = { part-guesses }
allows-leading-zero = a leading zero
allows-repeats = repeats
allows-blanks = empty holes
unnamed-player = Player
colour-name = { $name }

## Rules that make no game, and moves that break them

bad-pegs = A code has 1 to { $most } pegs, not { $given }.
bad-colours = A game has 2 to { $most } colours, not { $given }.
bad-guesses = A game has 1 to { $most } guesses, not { $given }.
too-few-colours = { $colours } colours cannot fill { $pegs } pegs without repeats. Use fewer pegs, add colours or allow repeats.
bad-length = A code has { $expected } pegs here, not { $found }.
bad-index = The palette has no colour at index { $index }.
bad-repeat = Colour { $index } is there twice, and repeats are not allowed.
bad-zero = A code cannot start with 0 here.
round-over = The round is over.
hard-mode-rules-out = Row { $row } rules that guess out, and in hard mode a guess must fit every row.
bad-feedback = No guess can earn { $black } black and { $white } white.
off-the-board = That is off the board. Use 1 to 9, or a1 to c3.
not-a-square = That is not a square. Type 1 to 9, or a column and a row such as b2.
square-taken = Square { $square } is taken by { $mark }. Choose a free one.
game-is-over = The game is over.
no-zero-here = This game has no 0. Leave the rule out.
digits-have-no-names = A digit game has no named colours. Give a number of digits, or start from a colour preset.
bad-stock = This game has 2 to { $most } { part-colour }s, not { $count }.
bad-colour-name = { $name } cannot name a colour. Use one word of up to { $most } characters that starts with a letter.
colour-named-twice = { $name } is there twice. Name each colour once.
letter-taken = { $name } cannot be added: { $holder } has { $symbol }. Give it another letter.
bad-letter = { $text } cannot stand for a colour. Use one letter, as in Black=K.
not-a-digit = { $text } is not a digit.
name-blank = A name cannot be blank. Use 1 to { $most } printable characters.
name-too-long = A name has at most { $most } characters, not { $length }. Use a shorter one.
name-has-control = A name cannot hold the control character { $character }. Leave it out.

## Codes, feedback and rows that cannot be read

code-far-too-long = That is far too long. A code has { part-pegs }.
not-a-colour = { $typed } is not a { part-colour } here. Use { $symbols }.
code-empty = That is empty. Type { part-pegs }, such as { $example }.
code-too-short = That is too short: { part-pegs }. A code has { $expected }, such as { $example }.
code-too-long = That is too long: { part-pegs }. A code has { $expected }, such as { $example }.
colour-twice = { $colour } is there twice. Use each { part-colour } at most once.
code-starts-with-zero = A code cannot start with { $zero }. Put another { part-colour } first.
feedback-too-many = No guess can earn { $feedback }: a code has only { part-pegs }. Count again.
feedback-one-misplaced = No guess can earn { $feedback }: the last { part-peg } would have no other place to go. Count again.
feedback-vague = { $text } does not make plain how many are in the right place, and how many in a wrong one. Say both, as in "1 well placed, 0 misplaced".
feedback-unknown-word = { $text } is not feedback: { $word } is not understood.
not-feedback = { $text } is not feedback.
feedback-help = Give the { part-black } count and then the { part-white } count, such as { $forms }; or 0 for neither.
red-key-pegs = A red key peg counts as black.
read-as-clue = "{ $clue }" was read as { $black } in the right place and { $white } in a wrong one.
read-one-way = { $text } was read as { $read }. If you meant { $other }, write { $black },{ $white }.
not-a-row = { $text } is not a row. Write the guess and its feedback, such as { $example }.

## The settings file

settings-line = line { $line }
settings-key = key { $key }
settings-curly-quotes = Use straight quotes, not curly ones.
settings-syntax = Write each setting as key = value, with text in double quotes.
settings-not-toml = { $line } is not valid TOML: { $cause }. { $advice }
settings-twice = This is set twice. Remove one.
settings-needs-text = This must be text in double quotes.
settings-needs-texts = Each item must be text in double quotes.
settings-needs-number = This must be a small positive whole number, without quotes.
settings-needs-switch = This must be true or false, without quotes.
settings-needs-section = This must be a section, such as [presets.long].
settings-no-such-key = There is no such key here.
settings-keys = The keys are { $keys }.
settings-unreadable = It cannot be read: { $error }. Check the path and its permissions.
settings-too-large = It is over the limit of 1 MiB for settings. Check that it is the right file.
settings-encoding = This is not UTF-8 or UTF-16 text. Save the file as UTF-8.
settings-needs-colours = This must be a number, or a list such as ["Blue", "Red"].
settings-too-many-presets = The limit is { $most } presets. Remove some.
preset-needs-name = A preset needs a printable name.
preset-name-taken = A built-in or earlier preset has this name. Choose another.
no-such-preset = There is no preset called { $name }.
use-one-of = Use { $choices }.

## The coach: the codes that fit, and rows that clash

out-of-time = Time ran out before a code that fits was found. There may still be one; another row will narrow the search.
row-impossible = No code gives { $feedback } for { $guess }. Count again.
no-such-row = There is no such row: the board has { $rows } { $rows ->
    [one] row
   *[other] rows
}.
board-full = A board has at most { $most } rows.
about-so-many = about { $scale ->
    [one] { $count }
    [million] { $scaled } million
    [billion] { $scaled } billion
   *[trillion] { $scaled } trillion
}
codes-fit = { $codes ->
    [0] No code fits.
    [1] Only 1 code still fits.
   *[other] { $codes } codes still fit.
}
about-so-many-fit = By an estimate, { $count } codes still fit.
rows-clash = No code fits all these rows.
two-rows-wrong = No single row explains it, so at least two are mis-scored.
no-suspect-in-time = Time ran out before a row was found to blame.
suspects = Row { $rows } may be mis-scored.
suspects-so-far = Row { $rows } may be mis-scored; time ran out before all was checked.
suspect = Row { $row }, { $guess }={ $given }, could have been { $options }.
any-of-these = any of { $options }
puzzle-too-large = These rules have { $codes } codes, and the limit for a puzzle is { $most }. Use fewer pegs or colours.
puzzle-has-no-answer = This puzzle has no answer: no code fits all its rows. Check them and the rules; the assistant can find the row at fault.
puzzle-has-several-answers = This puzzle has several answers: { part-codes } fit its rows. Check whether a row or a rule is missing.

## The file of records

store-in-memory = The store in memory
store-of-site = The store of records
that-file = That file
site-store-remedy = To mend it, clear this site's data, and then import a copy of your records.
store-remedy = To mend it, move it away and run: mastermind records import FILE
cannot-be-opened = it cannot be opened
not-a-file = it is not a file
overtaken = This game was played on, or deleted, in another window, so it stops here. Resume goes on from where it stands.
nothing-to-import = { $file } is not a records file, or is too damaged to read. Give a records.db or a backup; an export cannot be imported.
site-store-full = { $file } is full. Free some space on this device.
site-store-damaged = { $file } is damaged. Clear this site's data, and then import a copy of your records.
site-store-unusable = { $file } cannot be used: { $cause }. Check that this device has free space.
site-store-unwritable = { $file } cannot be written. Reload the page to try again.
store-damaged = { $file } is damaged, or is not a records file. It is left as it is. Move it away; mastermind records import FILE then restores a backup, or rescues what it can.
store-foreign = { $file } is not a records file, but another program's database. It is left as it is; move it away, or choose another file.
store-moved = { $file } was moved or deleted while in use. The next save starts a new file there.
store-half-saved = { $file } was left in the middle of a save, and that cannot be undone without writing to it. Copy it and its -journal file to a new folder, and run mastermind records there with MASTERMIND_HOME.
store-newer = { $file } is from a newer version of mastermind (format { $format }). It is left as it is; upgrade to use it.
store-read-only = { $file } is read-only, or is in a read-only folder. Make it writable, or set MASTERMIND_HOME to another folder.
store-full = { $file } cannot grow, because the disk is full. Free some space.
store-locked = { $file } is locked by another program. Close that program and try again.
store-waiting = { $file } is locked by another program. Waiting up to { $seconds } s for it.
store-unusable = { $file } cannot be used: { $cause }. Check the disk and the folder, or set MASTERMIND_HOME to another.
copy-failed = { $file } cannot be written: { $cause }. Free some space there, or choose another path.
disk-full = the disk is full
copy-exists = { $file } exists already, and is left as it is. Choose another name.
copy-has-no-folder = { $file } cannot be written: its folder does not exist. Choose another path.
copy-unwritable = { $file } cannot be written: { $cause }. Choose another path.
import-missing = { $file } is missing, empty or not a file. Give the path of a records file.
so-many-more = { $more } more
lost-games = { $count ->
    [one] game
   *[other] games
} { $numbers }
lost-attempts = { part-attempts }
damaged-in-part = { $file } is damaged, and is read as far as it can be.
damaged-with-losses = { $file } is damaged, so this leaves out { $lost }.

## Statistics and past games

rating-formula = Rating: the mean of guesses plus hints in ranked games; lower is better. A game that is lost or left unfinished counts as one guess more than is allowed, and everyone starts with five losses.
contest-hiding = { $game }, hiding the code: { $rules }
contest-between-people = { $game }, against a person: { $rules }
opponent = { $name }
games-played = Played { $played }: won { $won }{ $rate },{ $can_draw ->
    [yes] {" "}drawn { $drawn },
   *[other] {""}
} lost { $lost }{ $unfinished ->
    [0] {""}
   *[other] ; { $unfinished } unfinished
}.
winning-streak = Winning streak { $current }, longest { $longest }.
daily-streak = Daily streak { $current }, longest { $longest }.
average-guesses = Guesses: average { $average }, best { $best }.
lost-per-game = Guesses lost per game: { $average }, over { $games } honest { $games ->
    [one] game
   *[other] games
}.
lost-lately = Last { $games }: { $recent }, before that { $earlier }.
trend = Trend of guesses lost:
trend-key = last { $games }, newest on the right; lower is better
column-wins = Wins
no-games-to-show = No games to show.
honest-games = Progress is measured on honest games: played out, with no hint, against a secret that you could not know.
still-to-be-judged = Still to be judged: { part-games }. That goes on by itself as you play.
statistics = Statistics
column-rank = Rank
player = Player
column-rating = Rating
games = Games
column-won = Won
leaderboard = Leaderboard
no-ranked-games = No ranked games yet. A game is ranked when you break a random secret that you could not know.
players = Players
mark-plays = { $mark } plays { $square }
outcome = { $name }
game-kind = { $name ->
    [mastermind] Mastermind
    [baseball] Baseball
    [tictactoe] Tic-Tac-Toe
    [gomoku] Gomoku
   *[other] { $name }
}
occasion = { $player } as { $seat ->
    [x] X
    [o] O
    [black] Black
    [white] White
    [maker] maker
   *[other] breaker
} against { $opponent }
daily-code-of = daily code of { $date }
ranked = ranked
summary-guesses = { part-guesses } ({ $played })
summary-moves = { part-moves } ({ $played })
summary-secret = secret { $secret }
summary-unsaved = Not saved
hints-taken = { part-hints }
hidden = hidden
play-daily-first = the daily code: play it first
column-date = Date
column-game = Game
column-result = Result
column-moves = Moves
secret = Secret
column-played = Played
game-number = Game { $id }
guesses = Guesses
import = Import
imported = Imported { $added }.
import-continued = Brought up to date: { part-records }.
import-known = Here already: { part-records }.
import-unranked = Played on both devices, and so ranked only once: { part-records }.
no-games-yet = No games yet.
no-games-match = No games match.
no-such-game = There is no game { $id }. The list of records has the numbers.
no-such-matching-game = There is no game { $id } among those that the filters match. The list of records has the numbers.
nothing-to-review = { $player } has no finished game to review. Play one first.
review-of-unfinished = Game { $id } is unfinished, and a review would give too much away. Resume it first.
spoiler = Game { $id } would give away a daily code that { $player } has yet to play. Play the daily code first.
saving-is-off = Saving is off, so this sitting's { $lost } will be deleted. Nothing that was saved before is touched.
unfinished-is-saved = { $player }'s last unfinished game is saved: { $about }.
how-to-resume = To go on: mastermind resume --player={ $name }
unfinished-game = game { $id }, { $title }, after { part-moves }
game-with-hidden-secret = the game whose secret has been hidden
unknown-opponent = Game { $id } is against an opponent that this version does not have. Upgrade to resume it.
saved-as = It is game { $id } in the records.
not-saved = Not saved.
playing-unsaved = Playing on unsaved: { $error }

## The menu

not-a-choice = { $text } is not one of the choices.
how-to-choose = Type a number from 1 to { $numbered }, or a name.
mastermind-about = break a code of colours
baseball-about = three digits, strikes and balls
tictactoe-about = three in a row, or more on a larger board
daily-code = Daily code
daily-code-about = one secret a day, the same for everyone
resume = Resume
next-games = The next games ({ $count } more)
learn = Learn
learn-about = a course, puzzles and practice
progress = Progress
exit = Exit
custom-game = Custom game
full-screen = Full screen
full-screen-about = the board, with keys and mouse
match = Match
assistant = Assistant
assistant-about = what to play next on a real board
puzzles = Puzzles
puzzles-about = rows with exactly one answer, at your level
own-puzzle = Type in your own
practice = Practice
practice-about = your costliest guesses, for another try
records = Records
records-about = every game so far, with its review
statistics-about = your wins, guesses lost and techniques mastered
leaderboard-about = the best players
back = Back
progress-about = your statistics and past games
daily-done = today's is done: { $outcome ->
    [won] won in { part-guesses }
    [abandoned] given up
   *[other] lost
}
typed-help = help, ?
typed-play = play
typed-puzzle = puzzle
typed-stats = stats
typed-tui = tui
typed-exit = q, quit, exit
typed-back = back, cancel
help-mastermind = Mastermind: find a hidden row of colours. Each guess earns a black peg for a right colour in the right place, and a white one for a right colour in a wrong place.
help-baseball = Number Baseball: the same with three different digits, scored in strikes and balls.
help-tictactoe = Tic-Tac-Toe: three in a row wins, or more on a larger board. Gomoku: five stones in a row win.
help-learn = Under Learn are a course, puzzles, and practice on your own mistakes. The assistant says what to play on a real board.
help-saving = Each game has its own help, and gives hints. A game is saved as you play, so you can leave and resume it.
nothing-to-resume = { $player } has no unfinished game. Start a new one.
nothing-to-practise = { $player } has nothing to practise today. Play a game: its costly guesses come back here, each once a day.

## Forms

yes = yes
no = no
answer-yes-or-no = Please answer y or n.
not-a-number = { $label }: { $text } is not a whole number.
greeting = Hello, { $player }. To start as you next time, use --player or set player in settings.toml.
choose = Choose
start = Start
who-guesses = Who guesses
who-plays-x = Who plays { $side }, first
who-plays-o = Who plays { $side }
your-name = Your name
check-row = Check { $reason }
rules-that-fit = Rules that fit
level = Level
rows = Rows
rows-note = paste a puzzle, in words or as guess=black,white; or none for a new one
typed-none = none
preset = { $name }
preset-loosened = { $preset }, with { $rule }
rules-leave = { $rules }; it leaves { part-codes }
level-number = level { $level }
level-about = { $level ->
    [1] one row at a time; it suits a child
    [2] what a row's marks leave over
    [3] two rows together
    [4] supposing, and meeting a clash
   *[other] long chains and cases; it stretches an expert
}
own-level = your own
own-level-about = it moves with your results
own-rules = own
own-rules-about = change the pegs, the colours and more
hard-mode-note = each guess must fit all the feedback so far
blanks-note = an empty hole counts as a colour
rules = Rules
start-from = Start from
digits = Digits
digits-note = how many
colours = Colours
colours-note = how many, or their names
pegs = Pegs
repeats = Repeats
hard-mode = Hard mode
blanks = Blanks
maker-random = the computer draws a secret
maker-human = a person thinks of one
maker-devious = the computer dodges, but never lies
breaker-human = a person guesses
breaker-easy = the computer, with a short memory
breaker-simple = the computer plays the first code that fits
breaker-optimal = the computer, perfect where it can prove it in 5 s
breaker-knuth = the computer keeps its worst case small
breaker-most-parts = the computer seeks the most varied feedback
breaker-expected-size = the computer leaves the fewest codes on average
breaker-entropy = the computer seeks the most information
breaker-lookahead = the computer plays its best ideas out to the end
a-person = a person
contender-about = { $name ->
    [human] a person
    [random] the computer plays anywhere
    [greedy] the computer wins or blocks when it can
    [perfect] the computer never loses
    [strong] the computer looks ahead on any board
    [master] the computer thinks for about a second
    [steady] the computer builds and blocks, with no plan
    [casual] the computer plays like a beginner
   *[other] { $about }
}
needs-random-maker = A given or daily secret needs the random maker, not the { $maker } one.
too-large-for-devious = These rules have { $codes } codes, and the devious maker's limit is { $most }. Use fewer pegs or colours, or another maker.
match-one-name = Both players are called { $name }. Give them different names.
match-games = A match has an even number of games, from 2 to { $most }, so that both players hide equally often.
paste-too-long = That is longer than the limit of { $most } KiB. Paste only the rows.
no-rows = That has no row. Write each guess with its feedback, such as { $example }.
taken-for-a-title = { $line } was taken for a title.
row-at-fault = row { $number }{ $is_quoted ->
    [yes] {""}
   *[other] , { $text }
}: { $reason }
about-row = Row { $row }: { $text }
if-your-game-allows = If your game allows { $rule }, add { $option }.
would-do-under = It would do under { $options }.

## Links

not-a-link = There is no link of this game in that. Paste the whole of what was sent: a link has “open=” in it.
link-damaged = This link is cut short or damaged: its "{ $key }" cannot be read. Copy the whole of it and try again.
link-to-other-match = That match is not in these records, so it cannot go on here. Start a new one.
link-incomplete = This link is incomplete: it stops before the end of its game. Copy the whole of it and try again.
link-may-be-cut = The link may be cut short: copy the whole of it and try again.

## A board of rows

guesses-left = { part-guesses } left
maker = Maker
prompt-secret = { $maker }, type the secret (it is not shown)
feedback-for = Feedback for { $guess }
prompt-answer = Answer
prompt-mend = Row to fix, or undo
guess-number = Guess { $number }
legend-black = ● { part-black }: right place
legend-white = ○ { part-white }: wrong place
another-puzzle = Another puzzle
next-position = Next position
play-again = Play again
cost-hint = Help is counted in the record of this game.
cost-ranked-hint = A turn with help counts as an extra guess on the leaderboard.
cost-puzzle-hint = With help, it is not a clean solve.
cost-practice-hint = With help, this position comes back another day.
cost-game = That ends the game as a loss, and cannot be taken back.
cost-unplayed-game = That ends the game. It has no move, so it leaves no record.
cost-match = That ends the whole match, and cannot be taken back.
cost-puzzle = That shows the solution, and the puzzle counts as a miss.
out-of-turn = That cannot be done at this point of the game.
computer-stuck = The computer found no move in the time, so the game stops here.
nothing-to-undo = There is no row to take back.
computers-guess = The computer makes the guesses here, and it played { $guess }. Give the feedback for that.
no-hint-yet = Hints are for whoever is guessing.
later-row = Row { $won } cannot be all right, because row { $later } rules that code out. If it was, undo the rows after it first.
match-has-gone-on = The next game of the match has begun, so this one stays as it ended.
par-is = Par is { $par }.
your-daily-streak = Your daily streak is { $days } { $days ->
    [one] day
   *[other] days
}{ $is_longest ->
    [yes] {""}
   *[other] ; the longest was { $longest }
}.
another-hint = Another hint suggests a guess.
a-hint = Hint: { $hint }
same-guess = That was the same guess as in row { $row }, so it told you nothing new.
rule-aim = Find the secret code of { part-pegs } within { part-guesses }.
rule-repeats = { $has_repeats ->
    [yes] A { part-colour } may be there more than once.
   *[other] No { part-colour } is there twice.
}
rule-no-zero = It does not start with 0.
rule-marks = { $scoring ->
        [counts] Each { part-peg } of a guess earns at most one mark, and the order tells nothing:
        [places] Each { part-peg } of a guess gets its own mark, or none:
       *[other] A guess earns only one kind of mark, and the order tells nothing:
    }
rule-black = ● { part-black }: a right { part-colour } in the right place
rule-white = ○ { part-white }: a right { part-colour } in a wrong place
rule-example = If the secret were { $secret }, the guess { $guess } would earn { $marks }.
rule-hard = Hard mode: each guess must fit all the feedback so far.
marks-explained = { $scoring ->
        [counts] Each ● ({ part-black }) is a right { part-colour } in the right place, and each ○ ({ part-white }) is a right { part-colour } in a wrong place. They do not say which { part-peg }s they are for.
        [places] A { part-peg } with ● is in the right place. One with ○ is in the code, but in another place.
       *[other] Each ● ({ part-black }) is a right { part-colour } in the right place. It does not say which { part-peg } it is for, and a wrong place earns nothing.
    }
not-a-legal-secret = That is not a legal code. Type { $rules }, such as { $example }.
guess-by-stand-in = Guess { $row } is the choice of expected-size: { $breaker } could not work out its own in the time.
guess-from-sample = Guess { $row } is the best of a sample: { $breaker } could not work out its own in the time.
secret-was = The secret was { $secret }.
share-heading = { $title } { $date } { $used }/{ $most }{ $hints ->
    [0] {""}
   *[other] , { part-hints }
}{ $is_ranked ->
    [yes] {""}
   *[other] {" "}(practice)
}
briefing-scoring = Think of a code. The computer ({ $breaker }) guesses, and you give the feedback.
briefing-watching = Watch the computer ({ $breaker }) play against the { $maker } maker.
briefing-devious = The devious maker dodges every guess that it can, but it never lies.
briefing-two-people = One player hides a code, and the other breaks it.
briefing-daily-practice = This one is for practice: a daily code counts only at a recorded first try, on its day.
game-stopped = The game was stopped.
gave-up = You gave up.
code-held-out-win = You win! Your code held out for { part-guesses }.
code-broken-loss = You lose: the computer broke your code in { part-guesses }.
you-win = You win in { part-guesses }!
you-lose = You lose: no guesses are left.
computer-wins = The computer broke the code in { part-guesses }.
code-held-out = The code held out for { part-guesses }.

## A match

side = { $name }
match-score = { $first } { $first_points }, { $second } { $second_points }
match-between = the match between { $first } and { $second }
match-title = Match, game { $number } of { $games } ({ $score })
match-scoring = { $maker }, think of a code. The computer guesses, and you give the feedback.
match-roles = { $maker } hides a code, and { $breaker } breaks it.
match-points = { $maker } scores a point for each guess, and one more if the code holds out.
match-stops = The match stops at { $score }.
match-code-broken = { $breaker } broke the code in { part-guesses }.
match-scored = { $maker } scores { $points } { $points ->
    [one] point
   *[other] points
}. Score: { $score }.
match-drawn = The match is drawn.
match-won = { $winner } wins the match!

## Commands, and what the player is to do

played-before = You played that in row { $row }. To play it again, press Guess once more.
give-up-question = Give up?
yes-give-up = Yes, give up
leave-question = Leave?
yes-leave = Yes, leave
set-out-secret = { $maker }, set out the secret and hide it. It is not shown.
change-row = Change row { $row }
answer = Answer
hide = Hide
guess = Guess
erase = Erase
hold = Hold
cross-off = Cross off
own-guess = Own guess
change-pegs = Change pegs
cancel = Cancel
undo = Undo
hint = Hint
why = Why
grid = Grid
list = List
give-up = Give up
leave = Leave
play-on = Play on
swap-sides = Swap sides
next-game = Next game
review = Review
practise = Practise
hint-about-tictactoe = a best move and its reason
hint-about-puzzle = which rows to look at; twice, what they show
hint-about-game = one thing that the rows prove; twice, a guess to play
hint-about = the most useful thing that the rows prove
why-about = the reason for a hint, and then the next thing that follows
grid-about = what each place can still hold
list-about = the codes that still fit
undo-about = take back the last feedback
hold-about = keep a peg for the next row
cross-off-about = cross off the colour that you pick next, as a note to yourself
own-guess-about = set out a guess of your own
change-pegs-about = change the pegs of the chosen row
leave-game = Each move is saved, so you can resume the game later.
pick-to-cross-off = Pick a { part-colour } to cross off, or one to bring back.
set-out-own-guess = Set out the guess that you played.
set-out-row = Set out the guess of row { $row } as you played it.
give-true-counts = { $scoring ->
        [counts] Give row { $row } its true counts, { part-black } and then { part-white }, or choose another row.
       *[other] Give row { $row } its true feedback, or choose another row.
    }
pick-for-each-place = Pick a { part-colour } for each place, and then guess.
fill-every-hole = Fill every hole first.
change-a-count = Change the feedback of row { $row } first.
give-counts-first = { $scoring ->
        [counts] Give the two counts first. If the guess earned nothing, choose 0.
        [places] Mark the places first. If the guess earned nothing, choose None, or 0.
       *[other] Give the count first, even if it is 0.
    }

## The assistant

no-code-until-fixed = No code fits until a row is fixed.
some-codes = Some of them: { $codes }
first-codes = The first { $most }: { $codes }
codes-left = Left: { $codes }
solved = Solved: the code is { $code }.
solved-in-numbers = In numbers, the code is { $code }.
play-in-numbers = In numbers: play { $guess }. The codes above are { $left }.
that-took = That took { part-guesses }.
you-play-own = You play { $guess }, a guess of your own.
assistant-help = Play each guess on your own board, and report here what it earned.

## Tic-Tac-Toe

tictactoe-turns = X goes first, and turns alternate.
tictactoe-aim = Three in a row wins: across, down or diagonally, such as 1, 5 and 9.
tictactoe-draw = A full board without three in a row is a draw.
mark-of-you = { $mark } (you)
mark-of-computer = { $mark } ({ $computer })
to-move = { $mark } to move
computer-plays = { $mark } plays { $square }.
tally-line = { $x } { $x_wins }, { $o } { $o_wins }, drawn { $draws }
seats = { $x } against { $o }
mark-wins = { $mark } wins
draw = Draw
lost-from-the-start = That position was lost from the start.
square-wins = Play { $square }: it wins.
square-forks = Play { $square }: it forks, with two threats that cannot both be stopped.
square-blocks = Play { $square }: it blocks { $line ->
        [3] three in a row
       *[other] a line that would win
    }.
square-forces-win = Play { $square }: it forces a win.
square-holds-draw = Play { $square }: it holds the draw.
square-delays-loss = Play { $square }: it holds out longest, though best play beats you from here.
blunder = { $mark } lost it at move { $number }, on square { $square }. Square { $holds } would have held the game.

## Puzzles and practice

practice-done = You have played this position well twice, so it is done.
practice-once-more = Play it well on one more day, and it is done.
practice-without-hint = It comes back on another day, to be played without a hint.
practice-comes-back = It comes back on another day.
practice-opening = You once opened with { $played }. Find a better first guess.
practice-briefing = After these rows you once played { $played }. Find a better guess.
practice-title = Practice { $number } of { $count }
practice-help = Your guess is judged at once against the best play. It need not win, and you get a second try.
puzzle-briefing = Exactly one code fits all the rows. Work out which.
puzzle-nearest-level = These rules gave no puzzle of level { $wanted }, so this is the nearest.
answer-was = The answer was { $answer }.
puzzle-counted-before = You have finished this puzzle before, so it does not count again.
puzzle-given-away = It does not count, as one of its rows is the answer.
puzzle-clean = It counts as a clean solve.
puzzle-helped = It counts as solved, but not cleanly: it took a hint or a wrong answer.
puzzle-explained = It counts as a miss, because it was explained to the end.
puzzle-missed = It counts as a miss.
puzzle-title = Puzzle, level { $level }
puzzle-grading = Your first try at each puzzle moves your rating, and the next puzzle is chosen to suit it. Only a solve with no hint and no wrong answer raises it.
mastery-heading = puzzles, rating { $rating }, level { $level }
mastered = mastered
column-technique = Technique
column-met = Met
column-clean = Clean
puzzles-solved = Solved { $solved } of { $tried } { $tried ->
    [one] puzzle
   *[other] puzzles
}, { $clean } of them cleanly.
clean-means = Clean: with no hint and no wrong answer. Three clean solves master a technique.
practice-record = Practice: { $well } of { $tried } { $tried ->
    [one] position
   *[other] positions
} played well.
no-puzzles-yet = No puzzles or practice yet.
explanation = Explanation

## The review

sifted-codes = { $name }: { $count }{ $is_all ->
    [yes] {""}
   *[other] , of which these are { $shown }
}
sifted-left = Codes left
sifted-out = Ruled out
review-secret = the secret was { $secret }
column-codes = Codes
column-lost = Lost
column-luck = Luck
column-better = Better
legend-codes = Codes: how many fitted before the guess. Lost and Luck are in guesses.
legend-par = Par: the guesses that perfect play needs on average.
legend-estimate = ~ marks a figure that is not proven.

## The line game

input-ended = The input has ended.
output-closed = The output was closed.
interrupted = Interrupted.
console-failed = Reading the input or writing the output failed: { $cause }.
line-too-long = That line is too long: the limit is 4 KiB. Type a shorter one.
line-not-text = That line is not UTF-8 text. Type it again, or check the encoding.
press-enter = Press Enter to go on.
only-a-pause = That was only a pause, so what you typed was not used. Type it again now.
asking = { $question } ({ $answers })
yes-slash-no = y/n
yes-or-no = y or n
or-answer = { $answers }, or { $key } to { $phrase }
please-answer = Please answer { $answers }.
to-review = review
to-practise = practise
to-swap-sides = swap sides
to-undo = undo
typed-quit = quit
typed-nearly-quit = q, exit, stop, bye, give up, resign
typed-hint = hint
typed-board = board
typed-why = why, explain
typed-grid = grid
typed-list = list
typed-undo = undo
typed-fix = fix, correct
word-help = help
word-quit = quit
word-board = board
word-fix = fix
did-you-mean-quit = Did you mean "quit"?
fix-which = Say which row, counted from 1, and what it should be: fix 2 { $example }.
my-guess = My guess:
form-keys = Enter takes the answer in brackets, and back leaves.
next-row = Next row, or an empty line to end
line-left-out = That line is left out.
question-with-answer = { $question } [{ $answer }]
pointer = Type help for the rules and commands, or quit to give up.
pointer-assistant = Type help for more, such as how to enter a guess of your own.
pointer-puzzle = Type hint for a nudge, help for more, or quit to see the solution.
pointer-practice = Type help for more, or quit to leave.
code-help = Type a code such as { $example }, with or without spaces.
code-help-colours = Lower case, whole names and the numbers 1 to 9 work too.
fix-about = change the feedback of row 2
own-row-about = the feedback for a guess of your own
fix-pegs-about = change its pegs too
quit-leaves = leave
give-up-about = give up
board-about = show the board again
help-about = show this
ctrl-d-about = leave, and go on later with Resume
banner = M A S T E R M I N D
exit-question = Exit?
menu-help = Choose by number or by name; the first letters will do, and any entry of any group can be named here. A number with a +, such as 1+, is the choice at the end of its line.
menu-help-games = In a game, type help for its rules, hint for a nudge, or quit to give up.
menu-help-options = Run mastermind --help for the options, the solver and more.
pager-more = Enter for more, a number to see that game, or q to stop
pager-end = Press Enter to go on, or type a number to see that game
really-quit = Really quit?
review-question = Review this game?
undo-question = Take the last feedback back?
practise-question = Practise where it went wrong?
json-needs-computers = --json needs two computers. Name one for each side, as --help shows.
tally = Tally
square-help = Type a free square's number, 1 to 9, or its column and row: a1 is 1, and a3 is 7.
grid-key = (X) marks the last move, and [X] a winning line.
feedback-for-row = Feedback for row { $row }
spells-a-guess = That spells a guess. If you meant it as feedback, type undo and then { $feedback }.
contradiction = The rows contradict each other. Check their feedback.
how-to-practise = For another try at costly guesses: mastermind practice
how-to-judge = To judge them all at once, run: mastermind records judge
judging = judging
judged = Judged { part-games }.
copied-to = The records are copied to { $file }.
delete-question = Delete { $found } for good?
deleted = Deleted { $deleted }.

## The full screen

key-back = back
key-choose = choose
too-small = Too small. This needs { $width }×{ $height }; make the window larger.
key-change-or-type = change, or type it
key-change = change
key-go-on = go on
opening = Opening
older-games = Older games
key-open-and-review = open and review
home = Home
open = Open
more = more
keys = Keys
key-ctrl-c = exit; a saved game can be resumed
key-scroll = scroll
needs-a-terminal = The full screen needs a terminal. To play line by line, use: mastermind play
terminal-failed = The terminal cannot be used: { $cause }.
last-move = last move
key-play = play
key-move = move
key-play-here = play here
click = Click
key-play-square = play a square
drawn = Drawn
key-place = place
key-both-counts = { $scoring ->
        [counts] both counts
        [places] mark a place
       *[other] the count
    }
key-fix-row = fix a row
key-all-right = all right
key-copy-row = copy last row
click-marking = a count to set it, or a row to fix it
key-empty-hole = empty this hole
click-draft = a colour to place it, a hole to go there, a row to copy it
right-click = Right click
right-click-draft = a hole to hold its peg, a colour to cross it off
key-scroll-board = scroll a long board; so does the wheel
more-rows = { $rows } more
for-all = ? for all
thinking = thinking
palette = The { part-colour }s
row-number = Row { $row }
game-over = Game over
cross-off-which = Cross off which?

## The pages

too-long = Too long
request-too-long = That is far longer than any link or answer here. Go back and try a shorter one.
cannot-be-opened-title = That cannot be opened
no-storage = This browser gives the game no storage, so nothing is kept once you reload or close this tab. Private windows and plain http often do that; otherwise a reload may mend it. You can still download your records.
moved-on = This board has moved on in another tab or window, so that was not played. This is how it stands now.
copied = Copied.
copied-here = Copied. On another computer, it is pasted under “Links and results”.
link-not-copied = The browser would not copy it. Use the link's own menu.
text-not-copied = The browser would not copy it. Select it, and copy it yourself.
file-too-large = That file is larger than { $most } MiB. Give a records.db, or a copy from Download.
server-stopped = The program has stopped, so nothing can be played here. Run “mastermind web” again, and choose Resume to go on with a saved game.
server-gave-no-answer = The program could not answer. Reload the page.
site-not-loaded = The game's files could not be loaded. Check the connection, and reload the page.
site-old-browser = This browser cannot run the game, which needs WebAssembly with vector instructions, web workers and popovers. Update it, or try another.
site-storage-lost = The game has lost its storage, perhaps because this site's data was cleared. Reload the page to go on.
site-crashed = The game has stopped, perhaps for lack of memory. Reload the page to go on from the last saved move.
site-name = mastermind
site-about = Break the code, with a coach that explains. It works offline, and keeps your records on your own device.
site-loading = Setting up the board
site-loading-long = If this stays, the game cannot run here. It needs JavaScript, a browser from 2024 or later, and an address that starts with http or https.
a-mark = { $is_black ->
    [yes] black
   *[other] white
} mark
playing-as = Playing as
no-such-page = No such page
no-such-page-about = There is no page at this address. The home page has every game.
dismiss = Dismiss
shortcuts = Shortcuts
play-a-game = Play a game
open-a-game = Open a game to see its review.
keep-your-records = Keep your records
transfer-about = Download a copy to keep it safe, or to take it to another device or to the terminal. Importing adds nothing twice.
download = Download
welcome = Break the code
records-at-risk = Your games are only in this browser, which may delete them. Safari does so after a week without a visit.
download-a-copy = Download a copy
go-on-with-game = Go on with this game
line-chart = A line chart
link-to-review = Link to this review
link-to-puzzle = Link to this puzzle
guess-by-guess = Guess by guess
chart-about = Each bar shows how many codes still fitted, and is red where the guess was costly. Open a guess to see its codes.
copy-link = Copy link
link = Link
link-about = Paste a challenge, a result, a puzzle or a review, or a whole chat of results. It opens here wherever it was made.
messages = Messages
how-to-play = How to play
close = Close
board = Board
tap-or-digit = Tap, or 1 to 9
take-a-square = Take a square.
take-a-hint = Take a hint.
empty = empty
square-holds = Square { $square }, { $content }
mark-on-square = { $mark } on { $square }
the-board = The board
tap-or-type = Tap or type
drag = Drag
help-place = Put a peg in the marked hole.
help-drag = Put a peg in any hole. Drag it off to take it out.
help-enter = Play the row.
help-erase = Take back the last peg.
help-arrows = Move along the row, and change a peg.
help-hold = Hold a peg, so that it stays for the next row. A right click does the same.
help-cross-off = Cross off the next colour that you pick, as a note to yourself. A right click does the same.
help-copy = Copy the last row. A row's number copies that row.
help-hint = Help: a nudge, then its reason a line at a time, and in a game the best guess.
help-grid = See what each hole can still hold.
help-counts = Give each count in turn or, where each peg has its own mark, the number of a place.
help-all-right = Mark every peg as right.
help-answer = Give the answer.
help-clear = Clear the feedback. To change an earlier row, tap its number.
help-own-guess = At the assistant, play a guess of your own, or change the pegs of the chosen row.
help-list = List the codes that still fit.
help-questions = Help, and what each hole can still hold.
more-to-play = More to play
your-row-is = Your row: { $holes }. At hole { $place }.
crossed-off = crossed off
your-answer-is = Your answer for row { $row }: { $feedback }.
copy-row = Copy row { $row }
fix-row = Fix row { $row }
back-to-row = Back to row { $row }
hole = Hole { $place }
filled = filled
held = held
the-secret = The secret:
board-rows = Rows
secret-is-hidden = The secret is hidden
row-is-cited = The message is about this row.
row-is-suspect = This feedback may be wrong.
your-row = Your row
nothing-for-now = Nothing for now

## The command line and the local server

no-home-folder = There is no home folder for records.db. Set MASTERMIND_HOME to a folder.
error = error: { $reason }
options-after-command = Put --reveal, --player and --no-save after the command that they are for.
options-need-random-maker = --secret, --daily and --reveal need the random maker. Leave out --maker { $maker }.
guess-at-fault = guess { $number }
too-many-guesses = The game was over after { part-guesses }. Leave out the rest, or allow more with --guesses.
recorded-game-has-rules = A recorded game has its own rules. Leave out the rules options, or give --secret and the guesses.
give-one-game = Give one recorded game's number, or --secret CODE before a list of guesses.
say-who-plays = Say who plays, such as --players Ann,Ben or --players Ann,easy.
transfer-takes-all = backup and import take all the records. Leave out --player, --game and --json.
json-does-not-go = --json does not go with clear, judge or --format csv. Leave it out.
say-what-to-delete = Say what to delete: either --all, or a filter (--player, --game or both).
rules-are-fixed = --rules does not go with this command, which names its own. Use: mastermind play --rules NAME
not-the-presets-colours = --colours { $count } starts with { $given }, which are not this preset's colours. To keep its own, name them after --colours.
served-here = The games are at that address, for this computer only. Ctrl-C stops them.
no-browser = No browser could be started. Open the address yourself.
server-failed = The server has stopped: { $cause }.
port-in-use = another program is using it
no-port = Port { $port } cannot be used: { $cause }. Choose another, or leave out --port to get a free one.
no-such-file = There is no such file. The games are at /.
body-too-long = That is far longer than any answer here. Try a shorter one.
only-loopback = This game answers only at 127.0.0.1 and localhost.
only-its-own-pages = This game takes moves only from its own pages.
only-its-own-browser = This game answers only the browser that it opened. Open the whole address that "mastermind web" printed when it started.
paste-their-link = If someone has sent you this link, paste it under Play a friend, Links and results, in your own game.

## The tutor: what is known, as clauses that can start a sentence or follow "so"

none-of = { $others } or { $last }
part-count = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
   *[other] { $count }
}
part-s = { $count ->
    [0] {""}
    [1] {""}
   *[other] s
}
part-there-is = there { $count ->
    [1] is
   *[other] are
}
so-many = { $count ->
    [0] none
   *[other] { part-count }
}
so-many-marks = { part-count } { $kind ->
    [digits] right digit
   *[other] mark
}{ part-s }
so-many-blacks = { part-count } { part-black }{ part-s }
so-many-whites = { part-count } { part-white }{ part-s }
so-many-of = { $is_extra ->
    [yes] { $count ->
        [1] an
       *[other] { part-count }
    } extra { $colour }{ part-s }
   *[other] { $count ->
        [1] { $colour }
       *[other] { part-count } { $colour }{ part-s }
    }
}
in-the-code = { $colours } { $count ->
    [1] is
   *[other] are
} in the code
not-in-the-code = there is no { $colours }
exactly-so-many = { part-there-is } exactly { part-count } { $colour }{ part-s }
at-least-so-many = { part-there-is } at least { part-count } { $colour }{ part-s }
at-most-so-many = { part-there-is } at most { part-count } { $colour_count ->
    [1] { $colours }{ part-s }
   *[other] each of { $colours }
}
in-places = { $colour } is in { $count ->
    [1] place
   *[other] places
} { $places }
not-in-places = { $colour } is not in place { $places }
place-is-not = place { $place } is not { $colours }
and-also = { $first }, and { $second }
so = So { $clause }.
suppose = Suppose that { $clause }.
that-cannot-be = That cannot be, so { $clause }.
that-leaves-only = with what is already ruled out there, that leaves only { $colour } for place { $place }
the-code-is = The code is { $code }.
so-no-code-fits = So no code fits these rows.
in-the-code-at = { $colour } is in place { $place }, and so in the code
all-ruled-out = these are all ruled out: { $pegs }
colour-in-places = { $colour } in place { $places }
resting-on = { $clause } ({ $sources })
from-numbered = { $are_steps ->
        [yes] step
       *[other] line
}{ part-s } { $numbers }
from-an-earlier-hint = earlier hint
from-the-supposition = supposed
from-above = above

## The tutor: the reason of each technique

row-has-nothing = Row { $row } has no { $kind ->
    [digits] right digit
   *[other] mark
} at all.
row-all-found = Every { part-peg } of row { $row } earned something, in place or not.
row-only-left = Row { $row } has { $marks }, and only { $copies } { $count ->
    [1] is
   *[other] are
} left in it.
row-all-one-colour = Row { $row } is all { $colour }, and has { $marks }.
row-needs-colour = Row { $row } has { $marks }, but without { $colour } the row could earn { $count ->
        [0] none
       *[other] only { part-count }
}.
row-only-places-left = Row { $row } has { $blacks }, and only { $count ->
    [1] place
   *[other] places
} { $places } can have earned { $count ->
    [1] it
   *[other] them
}.
uses-up = That uses up row { $row }'s { $marks }.
row-repeats = Row { $row } repeats { $colours }, yet has only { $marks }.
leaves-to-spare = That leaves only { part-count } of row { $row }'s { $marks }.
row-has-no-black = Row { $row } has no { part-black }: nothing in it is in place.
not-misplaced = Row { $row } has no { $is_used_up ->
    [yes] other { part-white }
   *[other] { part-white }
}: its { $colour } is either in place or not in the code.
would-be-white = If { $colours } stood anywhere but where row { $row } has it, that row would have a { part-white }, and it has none.
others-ruled-out = every other { part-colour } is ruled out for place { $place }
places-left = { $count ->
    [0] No place is
    [1] Only one place is
   *[other] Only { part-count } places are
} left for { $colour }.
all-placed = No { $colour } is left for another place.
places-to-spare = That { $count ->
    [0] fills every place
   *[other] leaves only { part-count } place{ part-s }
}.
cannot-fill-without = The code cannot be filled without { $colours }.
row-missed = Row { $row } { $count ->
    [0] has a mark for all { $found } of its { part-peg }s
   *[other] found { $found } of the code's { part-peg }s, and missed { part-count }
}.
rows-missed = Rows { $rows } share no { part-colour }, and together { $count ->
    [0] found all { $found } { part-peg }s
   *[other] found { $found } { part-peg }s and missed { part-count }
}.
missed-is-known = What was missed includes { $copies }, { $count ->
        [0] so no other { part-peg } was missed
       *[other] and only { part-count } more { part-peg }{ part-s }
}.
missed-can-only-be = What was missed can only come from { $copies }.
rows-swap-colours = Going from row { $second } to row { $first } swaps { $theirs } for { $own }, keeps the other { part-colour }s in some order, { $change }.
rows-same-colours = Row { $first } has the same { part-colour }s as row { $second }, { $change }.
rows-differ-in = Row { $first } differs from row { $second } only in { $count ->
    [1] place
   *[other] places
} { $places }, { $change }.
rows-are-one-guess = Row { $first } is the same guess as row { $second }, { $change }.
score-changes = and { $way ->
        [more] gains { $marks }
        [fewer] loses { $marks }
        [same-total] has the same total
       *[other] has as many { part-black }s
}
nothing-explains-that = Then the two rows could not have scored as they did.
no-colour-left = Then no { part-colour } is left for place { $place }.
too-little-room = { $is_limited ->
        [yes] Those cannot both be true of { $colour }.
       *[other] Then too few places are left for { $colour }.
}
code-miscounted = Then there are { $is_too_many ->
    [yes] more
   *[other] fewer
} { part-peg }s than places.
row-miscounted = Then row { $row } { $is_too_many ->
    [yes] would have at least
   *[other] { $count ->
        [0] could have
       *[other] could have only
    }
} { $would }, but it has { $has }.
row-mismissed = Then row { $row } would miss { $is_too_many ->
    [yes] at least
   *[other] at most
} { $would } of the code's { part-peg }s, but it missed { $has }.
no-case-is-left = however the rest is filled in, it goes against what is known
cases-left = that leaves { $count } { $count ->
        [1] case
       *[other] cases
}
cases-break = { $cases } { $count ->
    [1] breaks
   *[other] break
} row { $row }.
other-cases = { $count } other { $count ->
    [1] case
   *[other] cases
}
only-these-fit = Only { $codes } fit every row; any other code breaks one. In each of them, { $clause }.
gaps-in-cases = A ? is any { part-colour } that is still possible.
own-pegs-earn-at-most = { $pegs } can earn { $can_gain ->
        [yes] at most { $gain }
       *[other] nothing
}
own-pegs-earn-at-least = { $pegs } earned at least { $loss }
so-own-pegs-must-earn = { $bound }, so { $pegs } must earn { $gain }
so-own-pegs-earn-only = { $bound }, so { $pegs } earned { $has_lost ->
        [yes] only { $loss }
       *[other] nothing
}
so-as-well = So { $clause } as well.
row-would-miss = { $is_too_many ->
        [yes] Row { $row } has nothing to match { $copies }.
       *[other] What row { $row } missed can only come from { $copies }.
}
extras-are-missed = If the code has a { part-colour } more often than { $rows ->
        [1] that row does
       *[other] those rows do
}, each extra one counts as missed.
repeats-would-earn = That row repeats { $colour }, so { part-count } { $colour }s in the code would earn it a mark too many.
own-colours = { $copies } in row { $row }
own-places = { $count ->
        [1] place
       *[other] places
} { $places } of row { $row }
pegs-are-marked-alike = Row { $row } has { $is_black ->
        [yes] { part-black }
       *[other] no mark
} on { $colours }.

## Hints

look-at-rows = Look at { $count ->
    [1] row
   *[other] rows
} { $rows }.
is-it-in = Is { $colour } in the code?
how-many = How many { $colour }s can there be?
where-could-it-go = Where could { $colour } still go?
what-could-go-there = What could still go in place { $place }?
technique = { $name ->
    [clash] a clash
    [empty-row] an empty row
    [only-colour] the only colour
    [only-place] the only place
    [no-room] no room
    [nothing-in-place] nothing in place
    [only-ones-left] the only ones left
    [accounted-for] all accounted for
    [in-place-or-out] in place or out
    [leftovers] leftovers
    [separate-rows] separate rows
    [similar-rows] similar rows
    [supposing] supposing
    [chain] a chain
   *[other] cases
}

## The coach: a guess to play, and why

merit-tells-all = whatever it scores, you know the code
merit-worst = it leaves at most { $codes } codes, and not { $others }
merit-answers = it splits the codes into { $answers } groups, and not { $others }
merit-average = it leaves fewer codes on average
merit-later = the codes that it leaves are easier to tell apart afterwards
better = { $guess } is better: { $merit }.
better-as-it-can-win = { $guess } is better: it could win at once.
better-and-can-win = { $guess } is better: it could win, and { $merit }.
better-but-cannot-win = { $guess } is better, though it cannot win: { $merit }.
one-in = 1 in { $count }
under-a-thousandth = under 0.1%
play = Play { $guess }.
only-code-left = It is the only code left.
last-guess = This is the last guess, so it has to be a code that fits. Its chance of winning is { $chance }.
guess-effect = { $could_win ->
    [yes] It could win, and
   *[other] It cannot be the secret, but
} { $effect }.
effect-tells-all = whatever it scores, you will know the code
effect-leaves = it leaves { part-codes } at worst and { $average } on average
effect-estimated = by an estimate it leaves { $codes } codes at worst and { $average } on average
makes-sure = With { part-guesses } left, it makes sure of the win.
best-chance = With { part-guesses } left, it has the best chance of winning{ $is_proven ->
    [yes] {""}
   *[other] {" "}that the coach found
}: { $chance }.
none-quicker = { $is_proven ->
    [yes] No guess is quicker
   *[other] The coach found no quicker guess
}: from here it takes { $needs } guesses on average.
by-stand-in = The strategy's own guess was out of reach in the time, so this is the choice of expected-size.
from-a-sample = It is the best of a sample, as there was too much to rate every guess.
slightly-better = { $guess } is a little better, but the difference is small.

## The review in words

part-who = { $who ->
    [player] you
    [computer] it
   *[other] them
}
card = Par { $par }. { $who ->
    [player] Your
    [computer] The computer's
   *[other] Their
} choices cost { $cost }, { $luck }, so { $result }.
next-to-nothing = next to nothing
nothing = nothing
card-dodging = the maker's { $is_gain ->
    [yes] answers gave
   *[other] dodging cost
} { part-who } { $size }
card-even-luck = luck was even
card-luck = luck { $is_gain ->
    [yes] gave
   *[other] cost
} { part-who } { $size }
card-took = { part-subject } took { $taken }
card-still-needed = after { part-guesses } { part-subject } still needed { $needed } more
remark-good-probe = a good guess, though it does not fit row { $row }
remark-misfit = does not fit row { $row }
remark-lower-chance = chance of winning { $own }, down from { $best }
remark-best-chance = the best chance of winning in time, { $own }
long-shot = a 1-in-{ $odds } shot
rough-long-shot = a shot among { $odds } codes
long-shot-came-off = Guess { $number } was { $shot }, and it came off.
review-result = { $is_won ->
    [yes] { $who ->
        [player] You found the code
        [computer] The computer found the code
       *[other] The code was found
    } in { part-guesses }.
   *[other] The code was not found in { part-guesses }.
}
perfect-play-averages = Perfect play averages { $is_proven ->
    [yes] { $par }
   *[other] about { $par }
}.
cost-the-most = Guess { $number } cost { $who ->
    [player] you the most
   *[other] the most
}.
cut-the-chance = Guess { $number } cut { $who ->
    [player] your
   *[other] the
} chance of winning from { $best } to { $own }.
no-real-mistake = No guess was a real mistake.
perfect-play = No guess could be bettered.
no-better-found = Well played: the coach found no better guess.
tip-opening = Next time, open with a guess like { $best }.
tip-repeat = Next time, never play the same guess twice.
tip-dead-colour = Next time, leave out the { part-colour }s that the rows have ruled out.
tip-misfit = Next time, check that your guess fits every row before you play it.
tip-probe = Next time that the codes left are much alike, play a guess that tells them apart, even if it cannot win.
tip-split = Next time, look for a guess after which every answer leaves only a few codes.
no-guess-is-better = Well played: { $is_proven ->
    [yes] no guess is better
   *[other] the coach found no better guess
} than { $guess }.
falls-short = { $guess } is the wrong choice: { $cost }.
nearly-the-best = Well played: { $guess } is nearly the best, and { $cost }.
the-costliest = Guess { $number }, { $guess }, cost the most: { $cost }.
the-weakest = The weakest was guess { $number }, { $guess }: { $cost }.
cost-last-guess = it was the last guess, and it had no chance of winning
cost-chance = with { part-guesses } left, it cut the chance of winning from { $best } to { $own }
cost-tiny = it gave away less than 0.01 of a guess
cost-whole = it gave away a whole guess
cost-part = it gave away { $part } of a guess
fault-repeat = It had been played in row { $row }, so it told nothing new.
fault-misfit = It could not be the secret: row { $row } would then have earned { $would }, and not { $did }.
fault-dead-colours = It used { $colours }, which the rows above had already ruled out.
fault-one-answer = It was bound to earn { $answer }, so it told nothing.
fault-alike = It could not tell { $codes } apart: each would give it { $answer }.
fault-large-part = It could not tell { $worst } of the { $codes } codes apart: each would give it { $answer }.
codes-that-fitted = The codes that fitted then were { $codes }.
only-one-fitted = By then only { $guess } fitted every row.
any-that-fitted = Any code that fitted, such as { $guess }, had a chance of { $chance }.

## Help at a board

check = Check
check-about = whether your row could be the secret
could-be-the-secret = { $code } could be the secret: it fits every row.
cannot-be-the-secret = { $code } cannot be the secret.
wrong-answer = { $code } is wrong.
breaks-row = It breaks row { $row }, which would then have earned { $would }, and not { $did }.
nothing-yet = Nothing can be said yet of any one { part-colour } or place.
nothing-more = The rows prove nothing more that you can use.
as-far-as-it-gets = That is as far as the tutor gets on a board of this size.
rows-leave-for-places = The rows leave these { part-colour }s for each place:
hints-leave = The hints so far leave these { part-colour }s for each place:
grid-shows-the-secret = Only one code still fits, so the grid would show the secret. Ask for it again to see it.
why-this-guess = { $guess } splits the codes that fit into { $groups } groups, and its answer tells you which group holds the secret.
just-as-good = Your { $own } is just as good as { $guess }.
column-worst = At worst
column-groups = Codes left, by answer
splits-key = Each block is a group of codes that would give the same marks, and * is a win. Small blocks are usually best.
column-by-place = By place
legend-by-place = By place: the mark that each place of the guess earned.
typed-check = check
check-what = Say which code to check, as in: check { $example }
pointer-why = Type why for the reason.
would-be = would be
too-many-to-rate = At most { $most } guesses can be rated at once. Give fewer.
known-so-far = Known so far:
supposed-so-far = If so:
legend-earned = A ● or ○ on a { part-peg } is the mark that it earned.
place-can-be = place { $place } can be { $colours }
help-check = See whether the row that you have set out could be the secret.
tip-look-ahead = Next time, think one guess further: leave codes that your next guess can tell apart.
typed-colour-endings = -coloured
rows-lack = { $rows ->
        [1] That row has
       *[other] Those rows have
} no { $colours }, so { $rows ->
        [1] it
       *[other] they
} missed any such { part-peg } of the code.
must-be-black = Row { $row } gets { $marks } for its { $colour }, and that row has no { $is_used_up ->
        [yes] other { part-white }
       *[other] { part-white }
}.
spare-peg-explained = Only { part-count } { $colour }{ part-s } { $count ->
        [1] is
       *[other] are
} marked, because the secret has only { part-count }. Any spare one earns nothing.
in-brackets = ({ $text })

## Screens: plain choices, endings and the calendar

part-subject = { $who ->
    [player] you
    [computer] it
   *[other] they
}
board-caption = { $kind ->
    [digits] { part-pegs } from { $first } to { $last }
   *[other] { part-pegs }, { $colours } colours
}
hard-mode-on = hard mode
scored-as = scored as "{ $feedback }"
settings-needs-address = This must be a web address with no ? or #, such as "https://example.org/mastermind/".
card-begun = go on: { $moves } { $is_code ->
    [yes] { $moves ->
        [one] guess
       *[other] guesses
    }
   *[other] { $moves ->
        [one] move
       *[other] moves
    }
} so far
seats-computer-guesses = the computer guesses
seats-friend = a friend's code
seats-devious = the computer dodges
against-the-computer = against the computer: { $level }
against-a-friend = against a friend
difficulty = { $name ->
    [easy] Easy
    [medium] Medium
   *[other] Hard
}
next-daily = the next code comes in { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
overtime = You can go on guessing for fun, or have the secret shown.
found-in-overtime = You found it in the end, with guess { $guesses }. That does not change the record.
show-secret = Show the secret
rematch = Rematch
peek = Peek
ready = Ready
whoever-guesses = whoever guesses
hand-over = Pass it to { $guesser }
hand-over-about = The secret is hidden.
tile-played = played
tile-won = won
tile-streak = in a row
tile-daily-streak = day streak
tile-average = average
column-average = Average
play-with = Play with
the-code = The code
i-break-the-code = I break the code
computer-breaks-mine = The computer breaks my code
friend-hides-it = A friend hides it
the-computer = The computer
breaker-level-about = { $name ->
    [easy] it forgets
    [medium] it never slips
   *[other] it plans ahead
}
a-friend = A friend
friend = Friend
against = Against
me = Me
who-starts = Who starts
more-choices = More choices
day = Day
not-a-past-day = { $text } is not today or an earlier day. Write it as { $today }.
calendar = Past days
calendar-about = A past day is played as practice. A day that you have won shows its guesses.
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[other] December
} { $year }
weekdays = Mo Tu We Th Fr Sa Su
play-a-friend = Play a friend
play-a-friend-about = here, live, or by a link
share = Share
change = Change the game
change-game = Change { $game }
everyone = Everyone
newer-games = Newer games
wins-in = { $wins } won in { part-guesses }{ $is_this_game ->
    [yes] , as this game was
   *[other] {""}
}
spread-about = Wins, by number of guesses
earlier-month = Earlier month
later-month = Later month
day-won = won in { part-guesses }
day-lost = lost
day-begun = begun
new-game = New game

## Habits and the course

habit = { $name ->
    [opening] a weak first guess
    [repeat] playing a guess again
    [dead-colour] playing what the rows have ruled out
    [misfit] playing a code that cannot be the secret
    [missed-probe] trying look-alike codes one by one
   *[other] choosing a guess that splits the codes badly
}
your-habit = Your costliest habit
costliest-habit = It is { $habit }, which has cost { $lost } guesses a game over the last { part-games }.
habit-trend = { $is_fading ->
    [yes] It is fading
   *[other] It is not fading yet
}: { $then } before, and { $now } lately.
step-lesson = Take the lesson "{ $title }", under Learn
step-practice = Practise it, under Learn
column-habit = Habit
habits-over = guesses lost per game, over { part-games }
one-more-try = Have one more try.
course = Course
lessons = All lessons
lesson = Lesson
done = done
next = Next
next-lesson = Next lesson
course-standing = { $is_over ->
    [yes] all { $all } lessons are done
   *[other] { $done } of { $all } lessons done; next: { $title }
}
new-here = New here?
new-here-about = learn the rules in a minute
new-here-pointer = New here? Choose Learn and then Course, to learn the rules in a minute.
no-exercise = No exercise could be set for this lesson. Open it again.
hint-about-lesson = help with this exercise; twice, an answer
pointer-lesson = Type hint if you are stuck, help for more, or quit to leave.
lesson-step = lesson { $number }, { $step ->
    [0] an example
   *[other] exercise { $step } of { $steps }
}
lesson-title = { $name ->
    [marks] What the marks mean
    [repeats] Repeats
    [dead-colours] Drop what is ruled out
    [colours-first] Which first, then where
    [fit] Play a code that fits
    [opening] The first guess
    [compare] Comparing two rows
    [split] Which guess splits better
    [probe] A guess that cannot win
   *[other] The last guess
}
lesson-idea = { $name ->
    [marks] The secret code (top) is a line of { part-peg }s, which you find by guessing. Each guess earns a { part-black } ● for each { part-peg } in the right place, and a { part-white } ○ for each that is in the code but in another place. These marks do not say which { part-peg } earned them.
    [repeats] Each { part-peg } of the secret gives at most one mark. If your guess has more of a { part-colour } than the secret has, the spare one earns nothing.
    [dead-colours] Each row is a guess and its marks. If it earned no marks, nothing in it is in the code, so leave all that out of your guesses.
    [colours-first] First find which { part-colour }s are there, and only then where. For that, count all of a row's marks together: each is one { part-peg } that it shares with the code.
    [fit] Before you play a code, imagine that it is the secret, and score each earlier row against it. If any score differs, change your code. That alone wins in under five guesses, on average.
    [opening] { $kind ->
        [digits] Every first guess of different digits is as good as any other, so do not puzzle over it.
       *[other] Open with one pair and two other colours. Its marks narrow down the possible codes best. While many are left, go on playing three colours or more.
    }
    [compare] If two rows differ in only one place, that place explains any change in their { part-black }s. The row with the extra { part-black } has that place right.
    [split] When few codes are left, work out the marks that your guess would earn if each were the secret. If they all differ, you will know the secret whatever happens.
    [probe] When the codes left differ in only one place, trying them in turn is slow. Put several of the { part-colour }s that could go there into one guess, even though it cannot win.
   *[other] On your last guess new clues cannot help you. Play a code that fits every row, however little it would tell you.
}
pegs-earn = { $why ->
    [black] { $pegs } { $count ->
        [1] is
       *[other] are
    } in the right place: { $count } { part-black }{ $count ->
        [1] {""}
       *[other] s
    }.
    [white] { $pegs } { $count ->
        [1] is
       *[other] are
    } in the code, but elsewhere: { $count } { part-white }{ $count ->
        [1] {""}
       *[other] s
    }.
    [spare] The secret has no match left for the spare { $pegs }.
   *[other] { $pegs } { $count ->
        [1] is
       *[other] are
    } not in the code.
}
task-score = Compare the guess with the secret above it. How many { part-black }s does it earn, and how many { part-white }s?
task-avoid = These rows prove that some { part-colour }s are not in the code. Play any guess that has none of those.
task-colours = Count each row's marks to find the { part-colour }s of the code. Play them in any order.
task-fit = Play any code that could be the secret: one that would give each row just the marks that it has.
task-open = Play a first guess of your own{ $kind ->
    [digits] {""}
   *[other] , with one pair and two other colours
}.
task-place = Which { part-colour } belongs in place { $place }? Play a whole guess that has it there.
task-codes-left = The secret is one of { $codes }.
task-split = Which guess would earn different marks from each of them: { $guesses }? Play it.
task-probe = Play a guess that tells them apart better than any of them would.
task-last = You have one guess left. Play { $guesses }.
play-one-of = This exercise is a choice between two: { $guesses }.
opening-verdict = { $is_right ->
    [yes] { $guess } can earn { $groups } different sets of marks, each of which leaves a group of codes. No first guess is better.
   *[other] On average, games that start with { $guess } take { $lost } of a guess longer than with the best first guess.
}
colours-wrong = With those { part-colour }s, row { $row } would have { $would } { $would ->
    [one] mark
   *[other] marks
} in all, but it has { $did }.
one-answer-is = One answer is { $code }. Play it, and see why.
not-quite = Not quite.
try-again = Try again.
right = Right!
lesson-done = Right! { $is_last ->
    [yes] That is the end of the course. Now play a game, and read its review.
   *[other] This lesson is done.
}
cannot-tell-apart = { $guess } earns { $marks } from each of { $codes }, so it cannot tell those apart.
row-found = Row { $row } { $count ->
    [0] has no marks, so none of it is in the code
    [1] has 1 mark, for { $pegs }
   *[other] has { $count } marks, for { $pegs }
}.
nudge-probe = Look at the { part-colour }s in which the codes differ. Play some of those together, so that the codes earn different marks.
nudge-score = First count the places in which the guess and the secret agree: those are the { part-black }s. Then pair off the { part-peg }s that are left, for the { part-white }s.
nudge-avoid = Find a row that earned no marks. What does that say of each { part-colour } in it?
nudge-colours = Start with the row that earned nothing, and cross its { part-colour }s off in the other rows. What is left to have earned their marks?
nudge-fit = Start from row 1. Keep as many of its { part-colour }s as it has marks, and move those that should not be in place. Then score each row against your code.
nudge-open = { $kind ->
        [digits] Any digits will do, as long as they all differ.
       *[other] Count the different colours in your guess. A pair and two others make three.
}
nudge-place = The two rows differ only in place { $place }. Which of them has more { part-black }s?
nudge-split = Take one of the two guesses, and score it against each code in turn. Do any two codes give it the same marks?
nudge-last = Only the secret itself wins now. Which of the two could be the secret?
recount-blacks = Count the { part-black }s again: in how many places do the guess and the secret agree?
recount-whites = The { part-black }s are right. For the { part-white }s, pair off the other { part-peg }s, and use each of the secret's only once.
tells-all-apart = { $guess } earns different marks from each of them, so it would tell you the secret.
nothing-of-this-habit = No mistake of this habit is due today. Each comes back once a day, until you have played it well twice.
solve-it = Solve
solve-it-about = show the answer and its reasons; it is no miss
reasons = Reasons
cost-typed-puzzle = That shows the solution.
puzzle-looked-up = It does not count for you or against you.
to-read-reasons = read the reasons

## Playing a friend

challenge = Challenge
duel = Duel
duel-about = we each hide one
results = Results
sheet = Sheet
sheet-about = puzzles to print, with their answers
computer-at = Computer ({ $level })
duel-between = Duel between { $first } and { $second }
challenge-from = { $first }'s { $is_a_duel ->
    [yes] duel
   *[other] challenge
}
duel-drawn = The duel is drawn.
duel-won = { $winner } wins the duel!
duel-briefing = Each side hides a code, and both get the same number of turns. Whoever breaks the other's code in fewer guesses wins.
duel-turn = { $player }, it is your guess{ $is_last ->
    [yes] , and your last chance to draw
   *[other] {""}
}.
duel-tally = Duels won: { $first } { $first_wins }, { $second } { $second_wins }{ $draws ->
    [0] {""}
   *[other] , drawn { $draws }
}.
duel-waits = It is now for { $player } to play, and to send the result.
challenge-hiding = Hide a code. You then get a link to send, to one friend or to many.
challenge-briefing = { $from } dares you to break this code{ $guesses ->
    [0] {""}
   *[other] {" "}in under { part-guesses }
}. Your first try is the one that counts.
code-not-broken = You did not break the code.
code-is-hidden = Your code is hidden.
code-was = { $player }'s code was { $secret }.
send-it-back = { $is_an_answer ->
    [yes] Share the link with { $from }, who will then see how you did.
   *[other] Share the link with a friend, and open the link that they send back.
}
challenge-back = Challenge them back
cost-of-giving-up-on-a-friend = { $is_shared ->
    [yes] The duel stops, and counts for nobody.
   *[other] Your result will be that you did not break the code.
}
note-challenge = Can you break my code?
note-beat-mine = { $guesses ->
    [0] This code beat me. Can you break it?
   *[other] I broke this code in { part-guesses }. Can you beat that?
}
note-result = { $guesses ->
    [0] Your code beat me.
   *[other] I broke your code in { part-guesses }.
} Here is my result:
note-duel = I have hidden a code for a duel. Hide yours, and break mine:
note-duel-reply = I have played my half of our duel. Now break my code:
note-duel-result = Here is how our duel ended:
how-to-open = To open it, paste it under Play a friend, Links and results{ $is_from_a_page ->
    [yes] .
   *[other] ; or give it, in quotes, to “mastermind open”.
}
send-this-link = Send that link to your friends. Each gets a link with their result, which you open with “mastermind open”.
no-site-is-set = No site is in your settings, so a click will not open it. A friend gives it, in quotes, to “mastermind open”, or pastes it under Links and results.
link-altered = This link is cut short or altered. Ask for it again, and copy the whole of it.
link-of-later-version = This link was made by a later version of the game. Upgrade, or reload the site, and open it again.
link-does-not-replay = The guesses in this result could not have been played, so it is not counted. Ask for the link again.
link-number = Link { $number }: { $error }
chat-too-long = That is more than 1 MiB of text. Give only the part with the links.
results-added = { $count } { $count ->
    [one] result is
   *[other] results are
} added: { $names }.
results-known = { $count } { $count ->
    [one] result was
   *[other] results were
} counted already, or came after a first try: { $names }.
results-so-far = { $count } { $count ->
    [one] result
   *[other] results
}
no-results-yet = No result has come yet. When a friend sends a link back, open it, and it is added here.
no-tables = There are no results yet. Paste a link that a friend has sent, or send one under Play a friend, By a link.
not-broken = not broken
column-hints = Hints
play-it-yourself = Open its link to play it yourself
show-the-rows = Show the rows under Results, though they give the code away
show-rows-question = Show the rows, which give the code away
qr-code = The link as a QR code
copy = Copy
print = Print
to-challenge = challenge a friend
who-hides-it = Who hides the code
on-this-device = On this device
their-name = Their name
who-is-playing = Who is playing?
name-for-friends = your friend will see it
name-of-your-own = Choose a name of your own, so that your friend knows who you are.
how-many-puzzles = How many puzzles
sheet-count = A sheet has from 1 to { $most } puzzles.
sheet-title = { $game } puzzles
sheet-aim = Each row is a guess at a hidden code, with the marks that it earned. Exactly one code fits all the rows: write it in the last row. The code is made from { $colours } ({ $rules }).
sheet-puzzle = Puzzle { $number } (level { $level })
sheet-answer = Answer { $number }: { $code }
sheet-written = The sheet is in { $file }. Open it in a browser, and print it.
guesses-lost = { $guesses } guesses lost
guesses-by-luck = { $guesses } { $is_lucky ->
        [yes] saved by luck
       *[other] lost to bad luck
    }

## Larger Tic-Tac-Toe

square-name = { $is_numbered ->
        [yes] { $name }
       *[other] { $name }
    }
shape = { $line ->
        [3] three
        [4] four
        [5] five
       *[other] { $line }
    } in a row on { $columns } × { $rows }
shape-size = { $columns } × { $rows }
in-a-row = { $line } in a row
gomoku = Gomoku
larger-aim = { $line } or more in a row win: across, down or diagonally.
larger-draw = A full board with no such line is a draw.
larger-square-help = Type a free square's column and row, from a1 to { $last }.
not-on-this-board = That is no square of this board.
bad-board-size = A board has 3 to 15 columns and rows. Give one number, or two such as 6x5.
bad-board-line = On this board, the line that wins is from 3 to { $longest } marks long.
bad-board-symbol = { $symbol } is not a square. Use X, O, and a dot for a free square, such as XXO/OX./O..
bad-board-rows = A board is 3 to 15 rows of one length, such as three rows of three squares: XXO/OX./O..
bad-board-turns = No game reaches { $x } X and { $o } O. X goes first, so it has as many marks as O or one more.
bad-board-played-on = No game reaches that board: play went on after { $mark } had a winning line.
bad-board-over = That game is already over: { $outcome }. Take a mark off the board.
diagram-key = + + is where to play, < > is a line that matters, and ! ! is a mistake.
square-starts-run = Play { $square }: it starts a run of threats that wins. Each leaves only one reply.
square-stops-run = Play { $square }: it stops threats that would win.
square-builds = Play { $square }: it looks best, though that is not proven.
allowed-win = Move { $number } ({ $square }) let { $opponent } force a win. { $better } was a better try.
passed-win = At move { $number }, { $mark } could have forced a win with { $win }.
no-proven-fault = No move is proven to have lost the game, or to have passed up a win.
move-of-review = Move { $number } of { $moves }: { $played }.
step-through-game = Open the game, to step through its review
stands-in = { $computer } could not prove its move, so { $other } stands in.
earlier-move = Earlier
later-move = Later
place-mark = Place
aim-then-place = Tap a { $is_a_point ->
    [yes] point
   *[other] square
}, and then tap it again or press Place.
nudge = { $way ->
        [left] Left
        [right] Right
        [up] Up
       *[other] Down
    }
undo-about-tictactoe = take back your last move
undo-move = Undo
cost-undo = That is noted in the record of this game.
no-move-to-undo = You have no move to take back.
moves-taken-back = { $undos } { $undos ->
        [one] move
       *[other] moves
    } taken back
solution = With perfect play: { $outcome }. { $mark } should play { $square }.
not-solved = The position was not solved in time. Allow more with --timeout, or use a smaller board.
size-disagrees = That board is { $board }, and --size says { $size }. Leave --size out.
gomoku-about = five stones in a row, under four rules
scoring = { $name ->
        [counts] two counts
        [places] a mark on each peg
       *[other] only the count in place
    }
a-guess-earns = A guess earns
settings-needs-one-of = Use { $names }.
feedback-does-not-fit = No guess can earn { $feedback } under these rules.
blacks-alone = { $terms ->
        [pegs] { $black } black
        [baseball] { $black } in place
        [bulls-and-cows] { $black } in place
       *[other] { $black }A
    }
mark-on-places = { $mark } on { $places }
marks-miscounted = { $text } has { $marks } of the signs, and a code has { part-pegs }.
counts-name-no-place = { $text } does not say which places earned the marks.
whites-are-not-told = { $text } counts a { part-white }, and these rules have none.
places-help = Give a sign for each { part-peg } from the left: B for the right place, W for a wrong place, and - for no mark, such as { $example }.
blacks-help = Give one number: how many { part-peg }s are in the right place.
peg-is-marked = Row { $row } has { $mark } on the { $colour } in { $count ->
        [1] place
       *[other] places
    } { $places }.
peg-is-unmarked = In row { $row }, { $colour } has no mark at all.
peg-is-spare = In row { $row }, another { $colour } has a mark, but not the { $count ->
        [1] one in place
       *[other] ones in places
    } { $places }.
legend-no-white = a wrong place earns nothing
tap-to-mark = Tap a peg: once for ●, twice for ○.
none-marked = None
b-is-in-place = B was read as the right place: { $read }. Type W for a wrong place.
so-many-are-marked = In all, { part-count } of them have a mark.

## Players, and what their records hold

contest-duel = { $game }, duels against a person: { $rules }
contest-duel-with-computer = { $game }, duels against { $opponent }: { $rules }
held-records = { part-records }
held-attempts = { part-attempts }
held-lessons = { $count } finished { $count ->
    [one] lesson
   *[other] lessons
}
held-results = { $count } { $count ->
    [one] result
   *[other] results
} of challenges or duels
held-invitations = { $count } { $count ->
    [one] invitation
   *[other] invitations
} to friends
held-begun = { $count } { $count ->
    [one] board
   *[other] boards
} in progress
held-boards = the saved state of { $count } other { $count ->
    [one] board
   *[other] boards
}
held-choices = the name or language last chosen in the browser
held-bookmarks = { $count } other { $count ->
    [one] piece
   *[other] pieces
} of progress (lessons, results and boards)
import-whose = What was imported belongs to { $players }.
make-them-mine = I am { $other }: make them mine
how-to-make-them-mine = If you are { $other }, make them yours with: mastermind records rename { $old } { $new }
rename = Rename
rename-takes-names = `records rename` takes two names, and no filter and no --json. Leave those out.
old-name = Present name
new-name = New name
change-my-name = Change my name
merge-question = Merge { $old } into { $new }, for good?
not-merged = Nothing has changed. There is a player called { $new } already: agree to merge the two, or choose another name.
renamed = { $old } is now { $new }, with { $held }.
no-such-player = There is no player called { $player } in these records. Check the name in the list of players.
switch-to = Switch to { $player }
not-your-game = This game is { $player }'s. Switch to that player to go on with it.
whose-game = This is { $player }'s game.
card-left-off = go on where you left off
start-afresh = { $name }: start afresh
step-by-link = { $words }, by opening this link: { $link }
open-it = Open: { $title }
link-opens = Link { $number }: { $title }.
link-invites = It is an invitation.
link-is-for = This link is from { $from }, and for { $to }.
links-superseded = It takes the place of { $count } earlier { $count ->
    [one] link
   *[other] links
}.
link-has-no-name = The link carries no name, since you have not chosen one. Choose one under Player, or with --player, before your next game.
claim-duel = I am { $player }, on another device: play
play-your-side = { $title }: play your side
namesake = { $name } ({ $number })
duel-undecided = { $guesses ->
    [0] You did not break the code.
   *[other] You broke the code in { part-guesses }.
} The duel is undecided until { $other } has played.
duel-is-undecided = The duel is undecided.
board-is-gone = The board of that game is no longer in the records. Its rows are under Records.
allow-hints = Allow hints
hints-are-off = Hints are off between people. To have them, choose Allow hints, or give --hints, when you start.
took-hints = { $player } took { part-hints }.
seats-duel = duels against { $is_a_person ->
    [yes] a person
   *[other] the computer
}
todays-code-is-ready = Today's code is ready.
review-would-spoil = This is the review of a daily code that you have yet to play, and it gives the secret away.
practice-uncounted = This try is not counted: the mistake was not yours, or you have seen today's answer.
site-storage-busy = Another tab is using the records. Nothing is lost: wait a moment and try again, or close that tab.
no-download = Nothing is downloaded?
records-as-text = A chat app's own browser may not save files. Copy your records as text, and paste them here in your usual browser.
import-text = Import the text
text-is-not-records = That text is not a whole copy of the records. Copy it again, and paste all of it.
import-renamed = { $old } is now called { $new }, as in that file, where { $old } is someone else.
several-players = { $count } players
merge-in-mid-game = { $old } and { $new } are in the middle of a game against each other. Resume it, and finish or stop it first.
is-it-yours = Bring along what was played as { $player }
game-with = { $kind ->
    [duel] Duel with
    [match] Match with
   *[other] Challenge from
} { $rival }
counts-do-not-add-up = The counts in { $text } do not add up to { $pegs }.
all-b-is-a-win = { $text } was read as all in the right place. If you meant no marks, undo it and type { $none }.
copy-and-go-back = Select the lines above and copy them. Then press any key to go back.
paste-has-no-place = Nothing was pasted. Links go under Play a friend, and a puzzle under Learn, Type in your own.
taken-for-an-aside = { $line } has no row, and was passed over.
rows-are-of-digits = These rows have the words of a game of digits, and this is a game of colours.
if-they-are-colours = If the digits stand for colours, name that game with --rules.
no-answer-under = These are rows of { $rules }, and have no answer. Check each clue.
switch-rules = Switch rules
how-to-switch-rules = If so, choose "{ $name }".
would-fit-under = Is your game one of { $rules }? Then { $code } would fit every row.

## Rooms

race = Race
race-of = Race of { $time }, round { $number }
column-seconds = Seconds
back-to-room = Back to the room
room-not-connected = The room cannot be reached. Your seat is kept, and this page goes on as soon as it can.
open-a-room = Open a room
room-for-all = everyone at once
room-for-two = for two
room-rounds = Rounds
room-time-for = Time for { $is_a_race ->
    [yes] a round
   *[other] a move
}
room-time = { $seconds ->
    [0] No clock
   *[other] { $is_short ->
        [yes] { $seconds } seconds
       *[other] { $minutes } minutes
    }
}
room-clock = { $seconds } s for { $is_a_race ->
    [yes] a round
   *[other] a move
}
room-summary = { $code }: { $title }, { $players } { $players ->
    [one] player
   *[other] players
}
no-such-room = No room has that code. Check its { $letters } letters with the host. A room that has been closed, or left for a day, is gone.
room-too-often = That was asked too often. Wait { $seconds } s, and try again.
too-many-rooms = { $most } rooms are open, which is the most there can be. Close one, or try later.
room-not-saved = The host's computer could not save that ({ $cause }), so it was not done. Tell the host, and try again.
room-worn-out = This room has had as much play as a room can. Open another.
room-needs-players = Wait until { $is_a_race ->
    [yes] someone has
   *[other] two players have
} joined.
room-is-closed = This room has been closed.
room-is-locked = This room is locked. Ask the host to unlock it.
room-is-locked-now = The room is locked, so nobody else can join.
room-is-full = This room is full: it holds { $most } players. Ask the host to open another.
room-host-only = Only the host can do that.
room-has-other-seat = That browser now has the seat of { $player }.
room-seat-is-taken = That seat has been taken. Ask the host to hand it back again.
room-not-your-turn = It is not your turn yet.
room-has-no-hints = Hints are off in this room.
room-coach-is-busy = The coach is busy with other players. Try again in a moment.
room-cost-of-help = Help is shown in the results.
room-cost-of-giving-up = { $is_a_race ->
    [yes] Your result will be that you did not break the code.
   *[other] The other player wins this game.
}
your-turn = Your turn
room-you-win = You win!
room-wins = { $player } wins.
room-gave-up = { $player } gave up.
room-timed-out = { $player } ran out of time.
room-drawn = It is a draw.
room-stopped = The game was stopped, and counts for nobody.
room-waits-for = Waiting for { $players }.
room-sides = { $first } is { $x }, and { $second } is { $o }.
room-count = { $players ->
    [0] Nobody has joined yet.
    [one] 1 player is here.
   *[other] { $players } players are here.
}
room-you-are-in = You are in, { $player }. { $is_host ->
    [yes] Start when everyone is here.
   *[other] The host will start the game.
}
room-removed-you = The host has removed you from this room.
room-claim = I am { $player }
room-hosts-page = Host's page
room-my-board = My board
room-play-too = Play too
room-plays-next = plays next
room-away = away
room-end = End { $is_a_race ->
    [yes] round
   *[other] game
}
room-lock = Lock room
room-unlock = Unlock room
room-close = Close room
room-closing = Close this room for everyone? It cannot be opened again. { $is_filed ->
    [yes] Its results stay in your records.
   *[other] Its results go with it.
}
room-players-about = If someone has changed phone or browser, hand their seat back. They then open the room again, and choose their name.
room-remove = Remove
room-removed = removed
room-let-back-in = Let back in
room-hand-back = Hand back
room-offered = waiting to be claimed
room-let-play = Let play
race-round = Round { $number } of { $rounds }
race-round-number = Round { $number }
race-briefing = Everyone has the same code. Fewer guesses rank higher, and then less time.
race-ended-first = The round ended before you broke the code.
race-your-time = It took you { $seconds } s.
race-your-rank = You are number { $rank } of { $players } in this round.
race-still-playing = { $count } { $count ->
    [one] player is
   *[other] players are
} still guessing.
race-see-the-others = See the others
race-figures = { part-guesses }, { $seconds } s
race-next-round = Next round
race-rounds-to-come = { $to_come ->
    [0] The race is over.
    [one] One round is still to come.
   *[other] { $to_come } rounds are still to come.
}
race-totals = Totals after { $rounds } rounds
race-totals-about = A code that was not broken counts as { part-guesses }, and as the whole time of its round.
race-review-of = { $rounds ->
    [1] Review
   *[other] Review round { $number }
}
race-studying = Looking for the commonest mistake of this round…
race-mistake = The commonest mistake was { $habit }, in { $count } of this round's { part-games }.
race-no-mistake = No mistake was found in this round's { part-games }.
rooms = Rooms
room = Room
room-code = Room code
room-enter = Go to the room
room-name = Name
room-join = Join
room-scan-or-type = Scan the QR code, or go to
room-then-code = and type the code
room-other-address = If phones cannot reach it, try:
time-left = Time left
podium = Podium
race-marks = { part-guesses }: { $marks }
host-needs-cookies = This browser has not kept the cookie that holds your seat. Allow cookies here, or open the link in another browser.
host-only-local = These rooms are only for the host's own network. Join the same Wi-Fi, or ask the host to give --listen.
host-unknown-name = These rooms do not answer under that name. Use the address that the host shows. Behind a proxy, the host must give --url.
host-no-network = Only this computer can reach that address. For other devices, join a network and leave out --listen, or give --url.
host-listens-locally = The rooms are open to the local network. Guests reach the rooms and nothing else.
host-listens-at = The rooms are open to anyone who can reach this computer at { $address }.
host-how-to-stop = Keep the first address to yourself. Ctrl-C stops the rooms{ $is_saved ->
    [yes] , and “mastermind host” on the same port goes on with them
   *[other] {""}
}.
host-your-page = Host
host-for-guests = Guests
host-two-ports = --listen and --port name different ports. Give only one.
host-no-such-address = This computer does not have that address. Leave the option out to listen on the local network.
host-no-journal = The open rooms cannot be kept in { $file }: { $cause }. That file holds nothing else, so you can delete it. Or give --no-save.
how-to-get-a-room = To host one, run “mastermind host” on any computer on the same Wi-Fi.
room-change-name = Change name
room-watching = You are watching.
room-has-hints = hints allowed
race-rounds = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
race-broken = { $broken } of { $rounds } codes broken
room-last-chance = You have broken the code! { $player } has one guess left to draw.
host-rooms-go-on = { $count ->
    [one] The room { $codes } is
   *[other] The rooms { $codes } are
} still open from before. The logo on your page leads to the list of rooms.

## Gomoku

stone-colour = { $is_black ->
    [yes] Black
   *[other] White
}
gomoku-rule = { $name ->
    [freestyle] Freestyle
    [standard] Standard
    [omok] Omok
   *[other] Renju
}
gomoku-rule-about = { $name ->
    [freestyle] Five or more in a row win.
    [standard] Exactly five in a row win. Six do not.
    [omok] Exactly five win, and nobody may make two open threes at once.
   *[other] Five in a row win. Black may not make two open threes, two fours, or six. White may, and wins with six too.
}
gomoku-shape = { $rule } on { $side } × { $side }
bad-gomoku-size = A Gomoku board has from 5 to 20 lines each way.
point-taken = { $point } is taken by { $side }. Choose a free point.
point-forbidden = { $point } is forbidden to { $side }: it would make { $kind ->
    [double-three] a double three
    [double-four] a double four
   *[other] an overline, of six or more,
} with { $stones }.
move-forbidden = The rule forbids that point.
square-traps = Play { $square }: it makes a four, and the point that would block it is forbidden.
usual-gomoku-rule = standard
rule = Rule
level-master = Master
gomoku-turns = Black goes first, and turns alternate. A stone goes where two lines cross. A row may run across, down or diagonally.
point-help = Type a free point's column and row, from a1 to { $last }. The centre is { $centre }.
stones-key = Without colours, ● is Black and ○ is White. ( ) marks the last move, [ ] your aim or a winning line, and x a forbidden point.
forbidden = forbidden
forbidden-points = Forbidden: { $points }.
best-point = Best move: { $point }.
wins-by = { $side } forces a win: { $moves }.
show-the-win = Show the win
back-to-the-game = Back to the game
try-another-move = Try another move
move-of-win = How { $side } wins, { $number } of { $moves }: { $played }.
game-stops-here = The game stops here.
from-given-moves = Played on from given moves
contest-on-a-grid = { $game } against { $opponent }
review-of-a-grid = Game { $id } is { $game }, and these figures are of code-breaking. See its review with: records show { $id }
pasted-game = paste a game, or open its file
game-notations = a list such as h8 h7 i7, or SGF or PSQ
open-a-file = Open a file
who-moves-next = Who moves next
to-share = pass on
share-game = Share this game
share-game-briefly = a link from which a friend can play on
share-game-about = Whoever opens this link can play on from here, or review the game if it is over.
shared-game = Gomoku: { $shape }, { part-moves }.
download-as = Download as { $format }
copy-as = Copy as { $format }
game-has-no-moves = There are no moves here. Give a list such as h8 h7 i7, or SGF or PSQ.
game-too-long = That is longer than the limit of { $most } KiB. Give one game, without its comments.
game-file-unreadable = It cannot be read: { $cause }. Give the path of a game's file.
move-is-no-point = Move { $number }, { $text }, is not a point. A point is a column and a row, such as h8.
move-is-off-the-board = Move { $number }, { $text }, is off the board, which is { $side } × { $side }. Mend it, or choose a larger board.
move-is-after-the-end = Move { $number }, { $text }, comes after the end of the game. Leave it out, or choose another rule.
move-is-out-of-turn = Move { $number }, { $text }, is out of turn: { $side } is to move. The sides must take turns.
move-is-refused = Move { $number }: { $reason }
sgf-is-damaged = That SGF is cut short or damaged, at move { $number } or before. Give the whole of it, from ( to ).
sgf-of-another-game = That SGF is of another game. Give one of Gomoku, which has GM[4].
sgf-too-many-moves = That SGF has more than { $most } moves. Give one game, without its variations.
sgf-is-for-gomoku = Game { $id } is { $game }, and SGF is for Gomoku. Leave --sgf out.
sgf-or-json = Give --sgf or --json, but not both.
sgf-edits-the-board = That SGF adds or removes stones in mid-game. Give one in which the stones are played in turn.
series-from-the-end = That game is over, so no game can start from it. Leave out its last move, or give --analyse.
gomoku-fouls = An open three is one that could become four with both ends free. A cross marks a forbidden point; try it to see why.
no-such-point = That is no point of this board.
every-move-loses = Against best play, every move loses.
stone-number = move { $number }

## The rating, the daily puzzle and the rush

rating-moves = Your rating is now { $rating } ({ $change }).
rating-chart-key = your rating over time, between { $lowest } and { $highest }
card-streak = { $days }-day streak
share-skill = Skill { $skill }% · luck { $luck }
daily-puzzle = Daily puzzle
daily-puzzle-about = one puzzle a day, the same for everyone
daily-puzzle-level = today's is level { $level } of 5
daily-puzzle-done = { $is_solved ->
        [yes] today's is solved
       *[no] today's is done
}
daily-puzzle-heading = { $title } puzzle { $date } { $stars }
daily-puzzle-result = { $grade ->
        [clean] Solved at the first try, with no hint
        [helped] Solved · hints { $hints } · wrong answers { $wrong }
       *[missed] Not solved
}
rush = Rush
rush-about = as many puzzles as you can solve in three minutes
rush-briefing = Find the one code that fits all the rows. The puzzles start easy and grow harder. You have one answer to each, and a wrong one costs { $penalty } seconds. The clock runs on if you leave.
pointer-rush = Type each answer, or quit to stop.
rush-verdict = { $is_right ->
        [yes] Right!
       *[no] Wrong: that costs { $penalty } seconds.
} { $solved } solved so far.
time-is-up = Time is up.
rush-score = You solved { $solved }.
rush-best = Your best is { $best }.
rush-new-best = That is your best yet!
rush-record = Best rush: { $solved } solved in { $seconds } s ({ $rules }).
rush-miss = Puzzle { $number }, which you missed
rush-has-no-help = A rush has no hints. The reasons come at its end.
cost-rush = The rush ends now, and your score stands.
held-rushes = { $count } { $count ->
        [one] rush
       *[other] rushes
}
room-rush-about = everyone solves the same puzzles, for three minutes
rush-others-play-on = The ranks and the reasons come when everyone's time is up.
rush-status = { $is_over ->
        [yes] The rush is over.
       *[no] The rush is on.
} Whoever solves the most wins, and wrong answers break a tie.
rush-figures = { $solved } solved
column-solved = Solved
column-wrong = Wrong
rush-last-answer = The answer to the last puzzle was { $answer }.
on-this-device-about = take turns at any of the games
live = Live in a room
live-about = each on their own phone; for two, or a class
by-a-link = By a link
by-a-link-about = a challenge or a duel, to play at any time
links-and-results = Links and results
links-and-results-about = open what a friend has sent, and see who did best
typed-links = open a link, results
typed-challenge = challenge
typed-own-puzzle = own puzzle
afresh = Start afresh
link-note = paste it{ $has_results ->
    [yes] , or leave this empty for your results
   *[other] {""}
}
which-game = Game
which-position = Start from
what-to-send = What to send
my-code = My code
my-code-about = I hide it, and friends break it
drawn-code = One code for all
drawn-code-about = the computer hides it, so I play too
rounds-about = { $rounds ->
    [one] a duel
   *[other] a match of { $games } games
}
rounds-note = { $rounds ->
    [one] Each hides a code, and the first to break one wins.
   *[other] In each round, each hides a code and scores a point for every guess that it takes.
}
rooms-are = A room is a race for a whole class, or a game for two. Everyone plays at once, on their own phone.
how-to-join-a-room = To join one, scan the QR code on the host's screen, or type the address that it shows.
rooms-use-the-network = If you host one, phones on your Wi-Fi can reach its pages on this computer, and nothing else.
host-a-room = Host a room
rooms-are-served = Choose the game on the host's page, and keep that page's address to yourself. The rooms are served while this program runs.
host-page = The host's page
original-box = Original box
how-many-colours = Colours
how-many-digits = Digits
no-second-player = A leaderboard appears when a second player has a ranked game under the same rules. Your own figures are under Statistics.
games-drawn = Drawn: { $drawn }.
best-game = Your best game took { part-guesses }.
longest-streak = Longest streak: { $longest }.
board-help = Help
board-help-about = a nudge, then its reason, and in a game the best guess
help-gives-next = Help again gives { $step }.
step-nudge = a nudge
step-reason = the reason
step-best-guess = the best guess
step-more = the next thing that follows
step-line = line { $number } of { $lines }
tools = Tools
whole-review = Whole review
guess-figures = Guess { $number }: codes { $codes }, lost { $lost }, luck { $luck }.
legend-lost = Lost: the guesses that it gives away on average, against the best one.
change-briefly = Change
friend-sets-out-secret = Let your friend set out the secret and hide it. It is not shown.
grid-won-by = { $is_the_player ->
    [yes] You win!
   *[other] The computer wins.
}
open-the-link = Open the link
step-conclusion = what those rows show
no-guess-lost = no guess lost
game-so-far = Moves
play-on-from-it = Play on
guesses-allowed = Guesses
guess-needs-rule = { $guess } is no code under these rules. Does your game allow { $rule }?
would-fit-with = Does your game allow { $rule }? Then { $code } would fit every row.
rooms-have-no-network = This computer is on no network, so nobody can join until it is.
daily-is-unfinished = You have not finished this daily code, and the computer's game would give it away. Finish it first, with `mastermind resume`.
host-port-has-rooms = Another host on this computer has the rooms of port { $port }. Stop that one, or give another --port.
only-its-own-downloads = Another site cannot download your records. Press Download under Records instead.
