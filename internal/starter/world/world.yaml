# A world is a folder of YAML files. Every one is read, whatever it is called, so split and rename them as you like.
# Read these in this order: world.yaml, places.yaml, people.yaml, monsters.yaml, quests.yaml.
#
#   conquest edit --world .                   change it in your browser, with no YAML
#   conquest play --world .                   play it
#   conquest check --world .                  find its faults, each with a line and a fix
#   conquest autoplay --world .               let a bot prove that it can be won
#   conquest export --world . -o game.html    make one file that plays offline

world:
  # Saves are kept under this id. It was drawn at random for you: never change it once people are playing.
  id: starter
  title: The Tongue of the Bell
  # ">-" starts text that runs over several lines. Two empty lines inside it start a new paragraph.
  blurb: >-
    Nine boats are out, the fog is in, and somebody has stolen the clapper from the bell that brings them home.
  # The id of the first place, from places.yaml.
  start: quay

  # The last day. Leave out both of these for a story with no clock.
  deadline: 5
  defeats:
    deadline:
      title: Saucepans
      text: >-
        On the fifth night the whole of Porz Gwenn stands along the sea wall, beating saucepans. It is a thin
        noise, and the fog eats it. In the morning the tide brings in an oar, and Maiwenn knows whose by the
        way the grip is bound.

  # The story ends when this condition holds.
  finale: {questsDone: [ring_them_home]}

  # The first ending whose "when" holds is the one read, so put the best first. The last has no "when".
  endings:
    - id: a_bed_inland
      title: Everybody Sleeps
      # A flag read later: quests.yaml sets this one if you talk Judoc round.
      when: {flags: [judoc_heard]}
      text: >-
        The boats come in one behind another, like cows. Judoc has walked down from the pans, and stands at the
        back with wool in his ears, counting. At nine he takes the wool out. Maiwenn gives him the rope to
        hold while she blows her nose, and somehow does not ask for it back. He rings for every fog that
        winter, and afterwards he sleeps till noon.
    - id: nine_boats
      title: Nine Boats
      text: >-
        The first sail slides out of the white so close that a boy on the steps is handed a mackerel. Eight
        more follow, and there is cider. Late in the evening you go outside for air. Far off along the marsh,
        where the bell carries all too well, somebody has a lamp lit and is walking up and down.
