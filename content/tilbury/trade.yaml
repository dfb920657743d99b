vendors:
  - id: tilbury_physic_stall
    name: The Malaga Stall
    node: tilbury_market
    npc: zuhra
    greeting: '"Everything is labelled, and the labels are true. I am told that this takes away the romance."'
    stock:
      - {item: potion_minor}
      - {item: potion}
      - {item: jellied_eels, limit: 4}
      - {item: potion_greater, limit: 4, when: {actMin: 2}, why: The strong physic is still at sea.}
      - item: potion_superior
        limit: 1
        when: {any: [{favorMin: {zuhra: 1}}, {flagsAny: [eel_sisters_sing, eel_sisters_go_between, eel_sisters_told]}]}
        why: Her grandmother made it, and there is one. It is for a friend, or for whoever helps her neighbours at the eel stalls.
    deals:
      - when: {flagsAny: [eel_sisters_sing, eel_sisters_go_between, eel_sisters_told]}
        percent: 85
        text: She has had to stand between the Gurney sisters for nine years, and takes something off for the change.

  - id: tilbury_genoese_steel
    name: Grillo of Genoa, Arms
    node: tilbury_market
    greeting: '"All as supplied to the French at Crécy, signore or signora, and hardly used."'
    stock:
      - {item: kite_shield}
      - {item: long_sword, price: 140}
      - {item: rapier, price: 190}
      - {item: morningstar, price: 170}
      - {item: crossbow, price: 280}
      - {item: halberd, price: 320}
      - {item: magic_shield, limit: 1, when: {actMin: 2}, why: He is still rubbing the last owner's arms off it.}
      - item: maul
        price: 420
        when: {flags: [trade_seal_won]}
        why: It is promised to a customer who has since died, and a Tilbury bargain holds regardless.
    deals:
      - when: {flags: [seal_secret_shared]}
        percent: 115
        text: Every sale now needs two witnesses, and Grillo feels that you are the right person to pay for them.
      - when: {flags: [gascon_made_to_pay]}
        percent: 90
        text: He was on the quay when you fetched the Gascon back, and would like to stay on your good side.

  - id: tilbury_seizures
    name: Sale of Seized Goods
    node: tilbury_customs_house
    npc: sprunt
    greeting: '"The Crown does not warrant that any lot is what the smuggler said it was not."'
    stock:
      - {item: flashbang, limit: 3}
      - {item: scroll, price: 180, limit: 2}
      - {item: potion, price: 130, limit: 2}
      - item: potion_greater
        price: 320
        limit: 2
        when: {favorMin: {sprunt: 1}}
        why: Reserved for persons known to the Controller.
    deals:
      - when: {flags: [brawled_in_the_customs_house]}
        percent: 120
        text: A surcharge applies, in respect of one stool.
      - when: {favorMin: {sprunt: 2}}
        percent: 85
        text: He has discovered that you qualify as a religious house.

  - id: canterbury_relic_booth
    name: The Last Booth Before the Saint
    node: canterbury_gate
    greeting: '"Water of Saint Thomas, in three strengths! The stronger it is, the less there is in it!"'
    stock:
      - {item: potion_minor, price: 55}
      - {item: potion, price: 160}
      - {item: potion_greater, price: 420, limit: 1}
    deals:
      - when: {questsDone: [the_thirtieth_tale]}
        percent: 80
        text: You got rid of the party from Southwark, and the whole street is giving you the rate for clergy.
