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
  pressure?: number;
}

/** chart.Base */
type ChartBase = object;

/** The map. It fills its box, and fires a bubbling chart-pick when the player picks a cell. */
interface ConquestChart extends HTMLElement {
  base: ChartBase | undefined;
  marks: ChartMarks | undefined;
}

interface HTMLElementTagNameMap {
  "conquest-chart": ConquestChart;
}

interface GlobalEventHandlersEventMap {
  "chart-pick": CustomEvent<ChartCell>;
}
