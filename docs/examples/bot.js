// A bot for any game, to start your own from: it plays a random legal move.
// See gridgames-protocol(7). Try it with:
//
//     gridgames check battleship --hand-in bot.js
/* eslint-env node */
"use strict";

const readline = require("readline");

// Math.random() takes no seed, and with these dice a run can be repeated.
let dice = 1;

function randomBelow(limit) {
    dice = dice * 48271 % 2147483647;
    return dice % limit;
}

// Put your own ideas here. Send any messages to console.error.
function choose(moves) {
    return moves[randomBelow(moves.length)];
}

readline.createInterface({input: process.stdin}).on("line", (line) => {
    const [word, ...rest] = line.split(" ");
    if (word === "gridgames") {
        console.log("ready");
    } else if (word === "start") { // start SEAT SEATS SEED
        dice = Number(rest[2].slice(-9)) + 1;
    } else if (word === "go") { // go ID MILLISECONDS MOVE...
        console.log(rest[0], choose(rest.slice(2)));
    } else if (word === "quit") {
        process.exit();
    }
});
