// The peer: a four-player Bunco roll on boardgame.io, in memory. Takes its port as the only argument.
const { Server } = require("boardgame.io/server");

const TARGET = 1;

function score(dice) {
  const hits = dice.filter((die) => die === TARGET).length;
  if (hits === 3) return 21;
  return dice.every((die) => die === dice[0]) ? 5 : hits;
}

const game = {
  name: "bunco",
  // Without this, every update would also carry the turn's earlier states.
  disableUndo: true,
  setup: () => ({ rolls: 0, dice: [], scores: [0, 0] }),
  moves: {
    roll: {
      client: false,
      move: ({ G, playerID, random, events }) => {
        const dice = random.D6(3);
        const points = score(dice);
        G.rolls += 1;
        G.dice = dice;
        G.scores[playerID % 2] += points;
        if (!points) events.endTurn();
      },
    },
  },
};

Server({ games: [game], origins: [] }).run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } });
