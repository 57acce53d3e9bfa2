play-waiting = Waiting for { $who }: { $move_name }.
play-damage = Damage so far: { $text }.

## The demo's players

demo-ada-0 = *Ada circles to the left,* then closes in without a word.
demo-ada-1 = “Still time to yield,” she says, and does not wait for the answer.
demo-ada-2 = She feels the cobbles shift under her boot and **commits** anyway.
demo-bruno-0 = *Bruno gives half a step,* his eyes fixed on her wrist.
demo-bruno-1 = He grunts, sets his shoulder and moves.
demo-bruno-2 = “My grandmother hits harder,” he says, a little out of breath.
demo-cup = The Duke's Cup
demo-other = *A breath, and steel rings again.*
demo-topic = Use “Viewing as” to play Ada, Bruno or Clio, the Fato. Type / for commands.
