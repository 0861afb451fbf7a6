import type { Plugin } from 'chart.js';
import { clamp } from 'es-toolkit';
import type { ChartMark } from './chart-spec.ts';
import type { ChartTheme } from './chart-theme.ts';

/** Marks nearer than this would print over each other, so the later is left out. */
const LEAST_GAP_PX = { x: 44, y: 11 };

export function marksPlugin(marks: () => ChartMark[], theme: () => ChartTheme): Plugin {
  return {
    id: 'marks',
    beforeDatasetsDraw({ ctx, chartArea: { left, right, top, bottom }, scales }) {
      const drawn = { x: [] as number[], y: [] as number[] };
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
          // The label breaks its own line, so that it cannot be taken for a neighbour's.
          const room = label ? ctx.measureText(label).width + 6 : 0;
          ctx.moveTo(labelAtEnd ? left : left + room, at);
          ctx.lineTo(labelAtEnd ? right - room : right, at);
          ctx.fillText(label, labelAtEnd ? right - room + 4 : left + 3, clamp(at + 4, 9, bottom - 2));
        }
      }
      ctx.stroke();
      ctx.restore();
    },
  };
}
