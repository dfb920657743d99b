contracts:
  - id: the_noon_wraith
    title: The Noon Wraith
    when: {actMin: 4}
    giver: hanka
    site: lusatian_rye
    boss: north_noon_wraith
    fee: 800
    keepsake: north_noon_sickle
    onReturn: [{kind: favor, npc: hanka, add: 2}]
    haggle:
      dc: 15
      raise: 100
      passText: >-
        "There is the money for the bell," she says. "We have had no use for it. It would only ever ring twelve."
      failText: She turns out her pocket. It holds some rye, roasted on the stalk.
    offer: >-
      "The Noon Wraith always came at twelve, to anyone still in the field. You had to talk to her about flax until one, or she took
      your head. That was fair; it made people rest. But three summers ago she asked my mother what comes after the
      heckling, and the word was gone. Eaten. So the hour could not end. It is still noon there, and the wells are dry,
      and she is still asking. She has killed knights. Be very strong, and bring water."
    accept: >-
      Hanka ties her own kerchief over your neck. "South of Magdeburg and east, until your shadow goes. Come back and
      tell me. I cannot look at it again until I know."
    approach: >-
      The rye parts. She stoops over you like a heron, white on white, and the sweat dries on your face with a hiss.
      Heads hang from her apron strings, in their sun hats, all with their mouths a little open. "Sown," she says.
      "Pulled, rippled, retted, broken, scutched, heckled. And then?" You tell her that it is spun. "That is not how she
      said it," says the wraith.
    victory: >-
      She folds along old creases, like a sheet, and lies on the stubble. Something creaks overhead. The sun lurches,
      slides, and goes down the sky in a rush, through three years of afternoons, and in the village every cock and cow
      and baby gives tongue at once. A drop strikes your hand. Far off, a church clock clears its throat and strikes
      one.
    return: >-
      "What time was it when you left?" asks Hanka. You say that it was getting dark. She makes you say it again. Then
      she unpicks the village's money from her hem, and asks whether one of the hats had cornflowers on it, and you tell
      her where you buried it. She gives you her mother's sickle. "Our word was a little noise, like this," she says,
      and cannot, and laughs, and cries.

  - id: the_frost_jarl
    title: The Frost Jarl
    when: {actMin: 5}
    giver: risten
    site: kebnekaise_hall
    boss: north_frost_jarl
    fee: 2000
    keepsake: north_ailos_jig
    onReturn: [{kind: favor, npc: risten, add: 2}]
    haggle:
      dc: 16
      raise: 400
      passText: >-
        She unhooks the silver from her collar, a piece at a time. "This was for our daughters. First I need the
        husband."
      failText: '"Three kings tax us, and each of them asked more nicely than that."'
    offer: >-
      "There is a giant under Giebmegáisi who gives a feast. He thinks that if nobody goes home, the winter need not
      end, and he is right. Our pass has been shut four years. Ailo went up to ask him to stop, and was too well brought
      up to refuse a drink." She looks you over as she would a draught animal. "He has broken bear hunters across his
      knee. If you are not grown, go away and grow. Ailo will keep."
    accept: >-
      "Due north, until the trees give up. Take nothing from his hand, and do not sit, even on the floor. And come back
      to me whichever way it goes. I have had enough of not being told."
    approach: >-
      "A guest!" The Jarl comes down the hall with his arms wide, and snow falls from the rafters at each step. His eyes
      are red with four years of keeping the talk going. "You'll have the seat by me. They are a quiet lot, but they are
      having a wonderful time." At the nearest table a small man with no belt moves his eyes to you, and to the door.
      You say that you cannot stay. The Jarl stops smiling, and reaches behind him for the axe.
    victory: >-
      He sits down among the dishes, running with water. "It is so quiet, after," he says. "You have no idea. All the
      cups." You stay by him until he is a pool with a buckle in it. All down the hall there is a dripping and a
      cracking of knees, and those who came in the last few years get up, and feel for their hats. The small man thanks
      the pool for having him.
    return: >-
      Risten is on the jetty, facing north, where the geese have started going over. "I know," she says. "But tell it."
      You tell it. When you come to the small man, who has gone straight to see to the herd, she takes off the bigger
      belt and rolls it up, and her hands will hardly do it. She pays in old silver, and adds the lure from his pouch.
      "He will say that it is his best. Let him come and complain to me."

items:
  - id: north_noon_sickle
    name: Hanka's Mother's Sickle
    type: keepsake
    desc: >-
      Worn thin as a new moon, and still hot from that day. Your first stroke has the whole weight of noon behind it.
    effects: [{effect: first_strike, base: 4}]

  - id: north_ailos_jig
    name: Ailo's Antler Jig
    type: keepsake
    desc: >-
      A little carved fish for dancing under the ice. Its owner has learned to leave promptly, and some of that has
      rubbed off.
    effects:
      - {effect: fishing_dc, base: 2}
      - {effect: initiative, base: 1}
