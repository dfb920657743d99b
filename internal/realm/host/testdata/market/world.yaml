# One place and two goods at a coin each, so that a test can keep an exact account of every purse and bag.
world: {id: market, title: The Market, start: square}
rules:
  hero: {gold: 100000}
terrains:
  - {id: village, label: Village, ground: village}
places:
  - {id: square, label: The Square, terrain: village, r: 18, c: 190, text: One stall is open.}
items:
  - {id: ale, name: Ale, type: potion, heal: 1, price: 1}
  - {id: cider, name: Cider, type: potion, heal: 1, price: 1}
vendors:
  - {id: stall, name: The Stall, node: square, greeting: Ale or cider., stock: [{item: ale}, {item: cider}]}
