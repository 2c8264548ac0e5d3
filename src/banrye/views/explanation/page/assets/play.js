// The reader against an opponent who reads every move from the table.
class Match {
  constructor() {
    this.kept = new Map(); // for each game, the side chosen and the moves made on either side
    for (const side of SIDES) onPress(`take-${side}`, () => this.take(side));
    onPress("go-first", () => this.sit(true));
    onPress("go-second", () => this.sit(false));
    onPress("restart", () => this.restart());
    onPress("hint", () => this.hint());
    onPress("undo", () => this.undo());
  }

  /** By position on the keyboard, so that H and U work while typing in Hangul. */
  actionFor({ code }) {
    const button = { ArrowLeft: "take-L", ArrowRight: "take-R", KeyH: "hint", KeyU: "undo" }[code];
    if (!button) return;
    return () => {
      byId(button).click();
      byId("moves").scrollIntoView({ block: "nearest" });
    };
  }

  get goesFirst() {
    return this.state.goesFirst;
  }

  get moves() {
    return this.state.moves[this.goesFirst ? "first" : "second"];
  }

  get interval() {
    const last = this.moves.at(-1);
    return last ? after(last.interval, last.side) : this.game.whole;
  }

  get yourMoves() {
    return this.moves.filter((move) => move.yours);
  }

  show(game) {
    if (!this.kept.has(game)) this.kept.set(game, { goesFirst: true, moves: { first: [], second: [] } });
    Object.assign(this, { game, state: this.kept.get(game), felt: new Felt(game, (side) => this.take(side)) });
    this.sit(this.goesFirst);
  }

  sit(goesFirst) {
    this.state.goesFirst = goesFirst;
    if (!goesFirst && !this.moves.length) this.reply();
    this.drawLastTurn();
  }

  restart() {
    this.moves.length = 0;
    this.sit(this.goesFirst);
  }

  /** What best play earns the reader from the start. */
  get attainable() {
    const { whole } = this.game;
    return this.game.cell(this.goesFirst ? whole : after(whole, this.moves[0].side)).best;
  }

  move(side, yours) {
    const { game, interval } = this;
    this.moves.push({ interval, side, yours, card: game.card(interval, side), loss: game.cost(interval, side) });
  }

  reply() {
    if (this.interval.size) this.move(this.game.cell(this.interval).sides[0], false);
  }

  take(side) {
    this.move(side, true);
    this.reply();
    this.drawLastTurn();
  }

  drawLastTurn() {
    const [yours, last] = [this.yourMoves.at(-1), this.moves.at(-1)];
    const reply = last && !last.yours ? message("opponent_took", last) : [];
    if (!yours) return this.draw("", reply, this.interval.size ? message("begin", { best: this.attainable }) : []);
    this.draw(yours.loss ? "bad" : "good", message(yours.loss ? "you_slipped" : "you_best", yours), reply);
  }

  undo() {
    this.moves.length = this.moves.findLastIndex((move) => move.yours);
    this.draw("", message("undone"));
  }

  hint() {
    const { sides, loss } = this.game.cell(this.interval);
    announce("", message(this.interval.size > 1 ? `hint_${sides}` : "hint_last", { card: this.game.card(this.interval, sides[0]), loss }));
    for (const side of sides) this.felt.hint(side);
  }

  draw(tone, ...messages) {
    const playing = this.interval.size > 0;
    const score = sum(this.yourMoves.map((move) => move.card));
    const lost = sum(this.yourMoves.map((move) => move.loss));
    fit(byId("your-score"), score);
    fit(byId("their-score"), sum(this.moves.map((move) => move.card)) - score);
    fit(byId("lost"), lost);
    byId("lost").parentElement.className = lost ? "bad" : "";
    byId("go-first").setAttribute("aria-pressed", this.goesFirst);
    byId("go-second").setAttribute("aria-pressed", !this.goesFirst);
    for (const id of ["take-L", "take-R", "hint"]) offer(id, playing);
    for (const id of ["undo", "restart"]) offer(id, this.yourMoves.length > 0);
    this.felt.draw(this.moves, this.interval);
    this.drawSlips();
    if (playing) return announce(tone, ...messages);
    const result = message(lost ? "imperfect" : "perfect", { score, best: this.attainable });
    announce(lost ? "bad" : "good", ...messages, result);
  }

  drawSlips() {
    const slips = this.moves.flatMap((move, index) => {
      if (!move.loss) return [];
      const better = this.game.card(move.interval, this.game.cell(move.interval).sides);
      return element("li", "", ...message(`slip_${move.side}`, { ...move, better, number: index + 1 }));
    });
    byId("slips").replaceChildren(...slips);
  }
}
