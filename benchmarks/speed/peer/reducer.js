// node reducer.js SECONDS: random play through boardgame.io's reducer alone. Prints actions/s.
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");
const { game: config, legal } = require("./game");
const { choose } = require("../load/choose");

const game = ProcessGameConfig(config);
const reducer = CreateGameReducer({ game });

function rate(seconds) {
  let state = InitializeGame({ game, numPlayers: 4 });
  let actions = 0;
  const before = process.cpuUsage();
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; actions++) {
    const playerID = state.ctx.currentPlayer;
    const [type, args] = choose(legal(state.G, Number(playerID)), ([move]) => move === "endTurn");
    const next = reducer(state, { type: "MAKE_MOVE", payload: { type, args, playerID } });
    if (next._stateID === state._stateID) throw new Error(`${type} was refused`);
    state = next;
  }
  const { user, system } = process.cpuUsage(before);
  return actions / ((user + system) / 1e6);
}

rate(1); // lets the compiler warm up
console.log(rate(Number(process.argv[2])));
