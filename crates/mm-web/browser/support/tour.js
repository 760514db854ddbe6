// A walk through every kind of page, for the checks that each must pass and for screenshots.

export const PUZZLE = "open=puzzle&rules=classic&rows=BBGG.1.0-BOPP.0.1-ORGY.1.2-BPYG.1.0";
const RESULT =
  "open=friend&c=1el1g08qm4i22irg01ik42i0bkc36hic1j0210kmim74ld40g2tlpio8v78ph3poceuj9n440kv3kmojbvj2m318hc82jgnm4j1kjd28";
export const LOCK = `Crack the code
682 – One number is correct and well placed.
614 – One number is correct but wrongly placed.
206 – Two numbers are correct but wrongly placed.`;

/**
 * Stops at each page, and gives its name.
 * @param {import("./player.js").Player} player
 * @returns {AsyncGenerator<string>}
 */
export async function* tour(player) {
  await player.visit();
  yield "home";
  // The static site knows no name, and would ask for one before a game with a friend.
  await player.introduce("Ada");
  for (const names of [["Progress"], ["Progress", "Records"], ["Progress", "Leaderboard"], ["Learn", "Practice"]]) {
    await player.press(...names);
    yield `empty-${names.at(-1)?.toLowerCase()}`;
    await player.press("Home");
  }
  for (const name of ["Play a friend", "Learn", "Change Mastermind", "Change Gomoku", "Change Tic-Tac-Toe", "Past days"]) {
    await player.press(name);
    yield name.toLowerCase().replaceAll(" ", "-");
    await player.press("Home");
  }
  for (const name of ["Live in a room", "By a link"]) {
    await player.press("Play a friend", name);
    yield name.toLowerCase().replaceAll(" ", "-");
    await player.press("Home");
  }
  await player.press("Mastermind");
  yield "new-game";
  await player.visit("open=game&rules=classic&seed=7");
  await player.type("bbbb\nbbgg\nbopp\nry -g");
  await player.press("Help");
  yield "hint";
  await player.press("Help");
  yield "why";
  await player.press("Help", "Help");
  yield "why-this-guess";
  await player.press("Tools", "Grid");
  yield "grid";
  await player.press("Tools", "Guess");
  yield "refusal";
  await player.press("How to play");
  yield "help";
  await player.press("Close", "Home");
  yield "home-with-resume";
  await player.press("Resume");
  await player.type("gggg\nborp\n");
  yield "win";
  await player.press("Review");
  yield "review";
  await player.tap(player.page.getByRole("link", { name: "Guess 3" }));
  yield "review-opened";
  await player.press("Home", "Learn", "Practice");
  yield "practice";
  await player.visit("open=game&rules=classic&daily=2026-01-01");
  await player.type("bbgg\noopp\n");
  await player.press("Give up");
  yield "give-up";
  await player.press("Yes, give up");
  yield "daily";
  await player.press("Home", "Number Baseball");
  await player.type("123\n456\n78");
  yield "baseball";
  await player.visit(PUZZLE);
  await player.press("Help", "Help", "Help");
  yield "puzzle";
  await player.visit("open=rush&rules=classic&seconds=20");
  await player.type("bbbb\n");
  yield "rush";
  await player.type("gggg\n");
  yield "rush-ending";
  await player.press("Home", "Learn", "Type in your own");
  await player.answer("Rows", LOCK);
  yield "own-puzzle";
  await player.press("Home", "Assistant");
  yield "assistant-form";
  await player.press("Start", "1 black", "Answer", "2 white");
  yield "assistant";
  await player.visit("open=assistant&rules=classic&rows=BBBB.0.0-GGGG.1.0-BBOO.3.0");
  yield "mending";
  await player.press("Home", "Play a friend", "On this device");
  yield "on-this-device";
  await player.answer("Their name", "Ben");
  await player.answer("Rounds", "2");
  yield "match-form";
  await player.press("Start", "Red", "Blue");
  yield "match";
  await player.press("Home", "Play a friend", "On this device");
  await player.answer("Against", "hard");
  await player.press("Start");
  await player.type("rryb\nbbgg\noopp\n");
  yield "duel";
  await player.press("Home", "Play a friend", "By a link", "Start");
  await player.type("rryb\n");
  yield "challenge-hidden";
  await player.visit(RESULT);
  yield "challenge-table";
  await player.visit("open=sheet&rules=classic&level=1&count=2&seed=1");
  yield "sheet";
  await player.press("Home", "Change Mastermind");
  await player.answer("More choices", "yes");
  await player.answer("Rules", "own");
  await player.answer("Pegs", "11");
  yield "custom-form";
  await player.answer("Pegs", "10");
  await player.answer("Colours", "26");
  await player.press("Start");
  await player.type("abcdefghij\nklmnopqrst\nuvwxyz");
  yield "largest";
  await player.visit("open=game&rules=super&seed=1");
  await player.type("bbgop\nmcryy");
  await player.type("/");
  yield "super";
  await player.press("Home", "Tic-Tac-Toe", "Square 5, empty", "Help");
  yield "tic-tac-toe";
  await player.visit("open=tictactoe&size=9&x=human&o=human");
  for (const square of ["e5", "e6", "f5", "f6", "g5"]) await player.press(`Square ${square}, empty`, "Place");
  await player.press("Help");
  yield "five-in-a-row";
  await player.visit("open=gomoku&rule=renju&moves=h8-h9-j8-i9-i7-g9-f9-j9-k9-g7-i6-l6");
  await player.press("g8, forbidden");
  yield "gomoku";
  await player.press("Share");
  yield "gomoku-shared";
  await player.visit("open=gomoku&rule=standard&to=review&moves=h8-h9-i8-i9-j8-a1-k8-l8-g8");
  yield "gomoku-review";
  for (const entry of ["records", "statistics", "leaderboard", "player", "help"]) {
    await player.visit(`go=${entry}`);
    yield entry;
  }
  await player.press("Home", "Play a friend", "Links and results");
  yield "links-and-results";
  await player.visit("open=puzzle&rules=classic&rows=BBG");
  yield "damaged-link";
}
