export const SERIES_COUNT = 6;

export interface ChartTheme {
  ink: string;
  softInk: string;
  rule: string;
  paper: string;
  series: string[];
  font: string;
}

/** A canvas cannot use the tokens, so an element resolves each for the theme in force. */
export function readChartTheme(): ChartTheme {
  const probe = document.body.appendChild(document.createElement('i'));
  const colour = (token: string): string => {
    probe.style.color = `var(--${token})`;
    return getComputedStyle(probe).color;
  };
  const theme = {
    ink: colour('ink'),
    softInk: colour('ink-soft'),
    rule: colour('rule'),
    paper: colour('paper-raised'),
    series: Array.from({ length: SERIES_COUNT }, (_, index) => colour(`series-${index + 1}`)),
    font: getComputedStyle(probe).fontFamily,
  };
  probe.remove();
  return theme;
}
