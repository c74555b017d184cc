// A fight or a chase that is started from the Director's desk is played on the Table page.

const STARTS_PLAY = ["node.fight", "node.chase", "chase.launch", "encounter.start"];

document.addEventListener("stakeout:sent", ({ detail }) => STARTS_PLAY.includes(detail.command.do) && location.assign("table"));
