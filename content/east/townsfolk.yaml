people:
  - id: dzintra
    name: Dzintra
    occupation: Who is not the lamp-keeper
    node: riga_quay
    desc: A Livonian porter with a bent neck, who smells of fish oil and keeps her hands behind her.
    impartial:
      - '"I carry wax. That is all I do. Who has been saying things?"'
      - '"The lamp on the bar? I expect it is the saints."'
      - '"Ships come in, good. They do not need to know my business."'
    questActive:
      - '"You have a way of standing as if you were going to thank somebody. Stop it."'
      - '"I row at night for my health."'
      - '"Oil is dear this year. So I hear."'
    friendly:
      - '"I count them in, from the hill. Forty-six this month. It is like having hens."'
      - '"My mother said, do it so that the left hand does not know. Mine knows, it has the blisters."'
      - '"You may walk with me as far as the corner, and then go and look at something."'
    once:
      - id: dzintra_meets
        text: '"Mind your back," says a woman under two hundredweight of wax. "Dzintra. No, I do not want a hand. Then I would owe you one."'
      - id: dzintra_on_being_known
        when: {flags: [east_lamp_known]}
        text: '"A captain kissed me. In the street! And they have given me a hat, with a badge." She is wearing it. "It is no pleasure now at all."'
  - id: ostap
    name: Ostap
    occupation: Dumpling-maker, and nurse
    node: kiev_podol
    desc: Half of his face was burnt when he was a boy. He is blowing on a spoon.
    impartial:
      - '"Cabbage or cherry? He likes the cherry, so there is only cabbage."'
      - '"Speak softly, he has just gone off. He was up all night sacking Chernigov."'
      - '"People ask how I can. With a small spoon."'
    questActive:
      - '"She sat where you are, the Englishwoman, waiting for me to drop him. Three weeks."'
      - '"I did have a knife. I use it for his toenails."'
      - '"He is worse at the full moon. He thinks that it is a town."'
    friendly:
      - '"He called me his son on Sunday. I said, I am nobody''s, you saw to that. He said, there, there."'
      - '"I do not know when it stopped. It was like a toothache. One day I was chewing on that side."'
      - '"Sit with him a minute, and I will go and stand in the river and be nobody''s nurse."'
    once:
      - id: ostap_meets
        text: >-
          "Ostap. And this is Sartaq, who burned my village. Say good day, Sartaq." The old man in the chair dribbles,
          and Ostap catches it without looking.
      - id: ostap_on_froberger
        text: '"Your courier talked to him for a whole evening. Sartaq wept, after. I think he took him for a horse that he was fond of."'
  - id: zanobi
    name: Zanobi Tiepolo
    occupation: Factor of the Venetian warehouse
    node: tana_factory
    desc: Yellow with marsh fever, and hung with keys. There is a three-legged stool behind him, on a shelf.
    impartial:
      - '"I have sold ice to a khan and the same ice to his brother. What can I not do for you?"'
      - '"Twenty years in this mud, and every night I dream that I am being rowed."'
      - '"I do not trade at the west gate. It is not a scruple; I simply faint."'
    questActive:
      - '"You are looking at the stool. Everybody looks at the stool."'
      - '"Time is money, and yours seems to be in small change."'
      - '"Go, go, I am charging you for the shade."'
    friendly:
      - '"For you I will be honest. It is very bad for my liver."'
      - '"When I die, they are to pickle me and send me home as sturgeon. The duty is lower."'
      - '"You never ask what I paid for things. It is so restful that I suspect you."'
    once:
      - id: zanobi_meets
        text: '"Zanobi Tiepolo, at your service, within reason. Whatever you are about to ask, it has gone up."'
  - id: rusudan
    name: Rusudan
    occupation: Bath attendant
    node: tiflis_baths
    desc: She is built like a gatehouse, and has a rope burn all the way round her neck.
    impartial:
      - '"Face down. This will not hurt as much as it sounds."'
      - '"Look at what has come off you! That is most of Russia."'
      - '"Breathe, my soul. I know just how much a neck will take."'
    questActive:
      - '"There is a man in the hot room who has not undressed. I saw his boots."'
      - '"Nineteen, it was. I say them over when I do the towels."'
      - '"I keep my nails very short now."'
    friendly:
      - '"A child went to sleep on my slab today, while I had her by the foot. By the foot! With me!"'
      - '"I still know where everybody keeps his purse. I put the towel over it."'
      - '"You carry the whole world just here, under this blade. Shall I? There. Did you hear it go?"'
    once:
      - id: rusudan_meets
        text: >-
          "Rusudan. Yes, that Rusudan, of the Darial Gorge; they hanged me, and it did not take. Put your things in the
          niche. They are safer than they have ever been."
  - id: bahram
    name: Bahram
    occupation: A potter
    node: tabriz_bazaar
    desc: His own stall is full of brown, uneven bowls. He is standing in front of the one next door, pointing.
    impartial:
      - '"Not mine, not mine, hers! Look at it! Have you ever in your life?"'
      - '"We were apprenticed on the same day. By the Thursday it was quite clear."'
      - '"Mine are good for soaking things in."'
    questActive:
      - '"Shirin does not know about the letter. She does not read, she says that it spoils the eye."'
      - '"Samarkand! They have domes there the size of a hill, and all bare."'
      - '"I shall have the whole lane to myself. Think of the room."'
    friendly:
      - '"I made a handle on Monday that was nearly right. She ran up and down telling people."'
      - '"Somebody has to be able to see how good it is. That takes forty years too."'
      - '"Take one of mine, no, take it. It leaks, but slowly, like all of us."'
    once:
      - id: bahram_meets
        text: A man seizes your arm and turns you to face a shelf of jugs. "Bahram," he says. "Never mind me. Just look. No, longer."
      - id: bahram_on_froberger
        text: '"The grey Frank came back four times for one jug. I stood beside him, and neither of us spoke. I have seldom got on so well with anybody."'
  - id: hasna
    name: Hasna
    occupation: Keeper of the bridge chain
    node: baghdad_bridge
    desc: Her left arm is two inches longer than her right.
    impartial:
      - '"Walk out of step, please. Thank you. Out of step, sir."'
      - '"She is up a hand since morning. That is snow in Armenia, a week ago."'
      - '"The arm? It is handy for shelves."'
    questActive:
      - '"Hear the note of that chain? It should be lower."'
      - '"If I say run, go to the nearer bank, not the nicer one."'
      - '"I am not brave. I am just usually the one standing there."'
    friendly:
      - '"They bring me their babies to look at, the ones who were on it that day. Sixty-odd, now. All very plain."'
      - '"I did think of letting go. I thought of it the whole time. It passed the time."'
      - '"Come and sit on the upstream side. You can see everything that is going to happen."'
    once:
      - id: hasna_meets
        text: '"Hasna. I do the chain. Stand on the planks with the tar on, the others are only for show."'
  - id: ardley
    name: Maud Ardley
    occupation: Author of the Laws of Human Nature
    node: krakow_cloth_hall
    desc: A small, furious Englishwoman, in a chair that has been turned to face the east gate.
    impartial:
      - '"You want something. It is all right, it is the First Law, you cannot help it."'
      - '"I was left at a church door in Ludlow, by a mother and then by a bridegroom. I generalised."'
      - '"I sit here for the light."'
    questActive:
      - '"I do not expect you to bring them. I wish that to be understood."'
      - '"They will have been used for lighting fires. Riga''s first, I should think."'
      - '"Is the one in Kiev still at it? With the spoon? He is doing it to annoy me."'
    friendly:
      - '"A student carried my basket today and ran off before I could find out why."'
      - '"The second edition is all footnotes. Each begins, However."'
      - '"You again. That is twice. One could hardly call it an exception any more."'
    once:
      - id: ardley_meets
        text: >-
          "Ardley. You will not have read me. I have reduced mankind to six Laws, and lodged one in each town from Riga
          to Baghdad, to be called for. Nobody has called. That is the Seventh."
  - id: jadwiga
    name: Jadwiga Bartnik
    occupation: Tree-beekeeper
    node: krakow_cloth_hall
    desc: She has climbing irons on her boots, and a twig growing out of one sleeve that she has not had the heart to snap.
    impartial:
      - '"Lime honey, and that is the last of it. The hives are a hundred feet up now."'
      - '"I cannot sleep in this town. Nothing creaks."'
      - '"Always ask a tree first. It will not answer, but you climb differently."'
    questActive:
      - '"Keep moving, in there. Do not lean on anything."'
      - '"She is not wicked. I could manage wicked."'
      - '"If you see a chimney sticking out of an oak, that was ours."'
    friendly:
      - '"I have put a swarm in the cathedral roof. The bishop thinks that it is the organ."'
      - '"My father said, take a third and leave two. He said it about everything, even arguments."'
      - '"You smell of leaf mould. I mean it kindly."'
    once:
      - id: jadwiga_meets
        text: '"Jadwiga, from the forest. From under it, lately. Do you want honey, or are you the one they said might come?"'
