# Descriptions of business processes. conventions.md says where each mention starts and ends.
name: process
entities:
  activity: The verb that names one step of the process, with its particle but without auxiliaries or object
  activity data: The document, information or thing that a step acts on, as a whole noun phrase or a pronoun
  actor: The person, unit, organisation or system that carries out a step or is addressed by it
  and gateway: Words that say steps run at the same time, such as "meanwhile" or "in parallel"
  condition specification: The test that must hold for a branch to be taken, without the word that introduces it
  further specification: A phrase or adverb that says how, where or why a step is done
  xor gateway: Words that mark a choice between branches, such as "if", "otherwise" or "or"
relations:
  actor performer:
    description: The actor carries out the step
    from: [activity]
    to: [actor]
  actor recipient:
    description: The step sends, gives or tells something to the actor
    from: [activity]
    to: [actor]
  flow:
    description: The second comes directly after the first when the process runs
    from: [activity, and gateway, condition specification, xor gateway]
    to: [activity, and gateway, condition specification, xor gateway]
  further specification:
    description: The phrase gives the means, manner, place or purpose of the step
    from: [activity]
    to: [further specification]
  same gateway:
    description: The two markers open different branches of one choice
    from: [xor gateway]
    to: [xor gateway]
  uses:
    description: The step creates, reads, changes or passes on the data
    from: [activity]
    to: [activity data]
