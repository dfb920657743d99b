interface ChartCell {
  r: number;
  c: number;
}

/** chart.Marks */
interface ChartMarks {
  hero: ChartCell;
  sailing?: boolean;
  route?: ChartCell[];
  picked?: ChartCell;
  goal?: ChartCell;
  quests?: ChartCell[];
  graves?: ChartCell[];
  visited?: ChartCell[];
  players?: ChartCell[];
  pressure?: number;
  draft?: boolean;
  threads?: [ChartCell, ChartCell][];
}

/** chart.Line */
interface ChartLine {
  x: number;
  y: number;
  steps: string;
}

/** chart.Town */
interface ChartTown extends ChartCell {
  name: string;
  sign: string;
  major?: boolean;
}

/** chart.Base */
interface ChartBase {
  rows: number;
  columns: number;
  grain: number;
  coasts: ChartLine[];
  ways?: ChartLine[];
  ground: string;
  legend: Record<string, string>;
  towns?: ChartTown[];
  roses?: (ChartCell & { room: number })[];
  seas: { name: string; x: number; y: number; span: number }[];
}

/** The map. It fills its box, and fires a bubbling chart-pick when the player picks a cell. A draft fires chart-drop too. */
interface ConquestChart extends HTMLElement {
  base: ChartBase | undefined;
  marks: ChartMarks | undefined;
}

interface HTMLElementTagNameMap {
  "conquest-chart": ConquestChart;
}

interface GlobalEventHandlersEventMap {
  "chart-pick": CustomEvent<ChartCell>;
  "chart-drop": CustomEvent<{ from: ChartCell; to: ChartCell }>;
}
