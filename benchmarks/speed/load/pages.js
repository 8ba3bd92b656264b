// A Potager table that asks as the pages do: by cookie, compressed, and for a view after every entry.
const potager = require("./potager");

const BROWSER =
  "X-Potager-Page: 1\r\nSec-Fetch-Site: same-origin\r\n" +
  "Accept-Language: en-US,en;q=0.9\r\nAccept-Encoding: gzip, deflate, br, zstd\r\n";

exports.Table = class extends potager.Table {
  async open(port) {
    await super.open(port);
    for (const seat of this.seats) seat.headers = `Cookie: potager=${seat.token}\r\n${BROWSER}`;
    return this;
  }

  async move() {
    const mover = this.seats[this.view.seat];
    const heard = await super.move();
    const others = this.seats.filter((seat) => seat !== mover);
    const views = await Promise.all(others.map((seat) => seat.request("GET", this.path)));
    this.view = [this.view, ...views].find((view) => view.prompt) ?? this.view;
    return heard;
  }
};
