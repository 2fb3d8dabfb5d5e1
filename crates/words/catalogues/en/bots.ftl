### The ladder of bots. Their names are in levels.ftl.

bot-title = Level { $level }, { level-name }

## After a run of wins or losses at one level

bot-run-of-wins = { $count } wins in a row. Ready for more?
bot-run-of-losses = { $count } losses in a row. Want an easier game?
bot-try-level = Try level { $level }
