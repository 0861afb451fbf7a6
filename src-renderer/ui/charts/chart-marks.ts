import type { Plugin } from 'chart.js';
import type { ChartMark } from './chart-spec.ts';
import type { ChartTheme } from './chart-theme.ts';

/** Marks nearer than this would print over each other, so the later is left out. */
const LEAST_GAP_PX = { x: 44, y: 8 };
/** A level's label moves aside for one that is nearer than its own height. */
const LABEL_PX = { width: 36, height: 14 };

export function marksPlugin(marks: () => ChartMark[], theme: () => ChartTheme): Plugin {
  return {
    id: 'marks',
    beforeDatasetsDraw({ ctx, chartArea: { left, right, top, bottom }, scales }) {
      const drawn = { x: [] as number[], y: [] as number[] };
      const atEdge: number[] = [];
      ctx.save();
      ctx.font = `600 11px ${theme().font}`;
      ctx.fillStyle = ctx.strokeStyle = theme().softInk;
      ctx.lineWidth = 0.6;
      ctx.setLineDash([3, 3]);
      ctx.beginPath();
      for (const { axis, value, label, labelAtEnd } of marks()) {
        const at = scales[axis]?.getPixelForValue(value) ?? NaN;
        const isInside = axis === 'x' ? at >= left && at <= right : at >= top && at <= bottom;
        if (!isInside || drawn[axis].some((other) => Math.abs(other - at) < LEAST_GAP_PX[axis])) continue;
        drawn[axis].push(at);
        if (axis === 'x') {
          ctx.moveTo(at, top);
          ctx.lineTo(at, bottom);
          ctx.fillText(
            label,
            Math.min(at + 4, right - ctx.measureText(label).width),
            labelAtEnd ? top + 12 : bottom - 5,
          );
        } else {
          ctx.moveTo(left, at);
          ctx.lineTo(right, at);
          const aside = atEdge.some((other) => Math.abs(other - at) < LABEL_PX.height) ? LABEL_PX.width : 0;
          if (!aside) atEdge.push(at);
          const x = labelAtEnd ? right - aside - ctx.measureText(label).width : left + 4 + aside;
          ctx.fillText(label, x, Math.max(at - 3, 9));
        }
      }
      ctx.stroke();
      ctx.restore();
    },
  };
}
