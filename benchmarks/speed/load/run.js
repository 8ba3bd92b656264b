// node run.js potager|views|peer PORTS SCENARIO AMOUNT: one bounded load on loopback, reported as JSON.
// It prints "mark" and waits for a line wherever the caller should read the server's CPU and memory.
const { setTimeout: sleep } = require("node:timers/promises");

const [product, ports, scenario, amount] = process.argv.slice(2);
const { Table } = require(`./${product}`);
const MATCHES = 50;
const RATE = 200;

const lines = require("node:readline")
  .createInterface({ input: process.stdin })
  [Symbol.asyncIterator]();
const mark = () => {
  console.log("mark");
  return lines.next();
};
// Each connection goes to any of the ports, as through a load balancer.
const PORTS = ports.split(",").map(Number);
const nextPort = () => PORTS[Math.floor(Math.random() * PORTS.length)];
const open = (count) =>
  Promise.all(Array.from({ length: count }, () => new Table().open(nextPort)));
const quantile = (values, q) => values.sort((a, b) => a - b)[Math.floor(q * values.length)];

async function timedMove(table) {
  await table.prepare();
  const sent = performance.now();
  return (await table.move()) - sent;
}

// Each table moves again once all have heard its last move, and no sooner than `gap` ms after it.
async function play(tables, seconds, gap = 0) {
  const times = [];
  const start = performance.now();
  await Promise.all(
    tables.map(async (table, number) => {
      for (
        let due = start + (gap * number) / tables.length;
        performance.now() < start + 1000 * seconds;
        due += gap
      ) {
        if (due > performance.now()) await sleep(due - performance.now());
        times.push(await timedMove(table));
      }
    }),
  );
  return { times, seconds: (performance.now() - start) / 1000 };
}

async function measure(seconds, gap) {
  await play(await open(MATCHES), 2); // warms the server up, on tables of its own
  const tables = await open(MATCHES);
  await sleep(2500); // so that the work of opening them is not counted as that of moves
  await mark();
  const before = process.cpuUsage();
  const run = await play(tables, seconds, gap);
  const { user, system } = process.cpuUsage(before);
  await mark();
  const moves = run.times.length;
  return {
    moves,
    rate: moves / run.seconds,
    median: quantile(run.times, 0.5),
    p99: quantile(run.times, 0.99),
    generator: (user + system) / 1e6 / run.seconds,
  };
}

const scenarios = {
  flat_out: (seconds) => measure(seconds, 0),
  paced: (seconds) => measure(seconds, (1000 * MATCHES) / RATE),
  async spectators(count) {
    const [table] = await open(1);
    const admit = () => Promise.all(Array.from({ length: 20 }, () => table.watch()));
    await play(await open(4), 1);
    await mark();
    for (let admitted = 0; admitted < count; admitted += 20) await admit();
    await sleep(500);
    await mark();
    const times = [];
    for (let move = 0; move < 30; move++) {
      times.push(await timedMove(table));
      await sleep(30);
    }
    return { median: quantile(times, 0.5) };
  },
};

setTimeout(() => process.exit(2), 180_000);
scenarios[scenario](Number(amount)).then((result) => {
  console.log(JSON.stringify(result));
  process.exit(0);
});
