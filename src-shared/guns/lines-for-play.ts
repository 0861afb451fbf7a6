import type { Edition } from '../dice/editions.ts';
import { formatCost } from '../units/numbers.ts';
import type { GunLine } from './gun-line.ts';
import { formatDamageInFull, formatEditionDamage, SHORT_BULLET_WORDS } from './stats/damage.ts';

interface Offered {
  lines: GunLine[];
  stock?: { price: number | null } | null | undefined;
}

/** A gun's lines as players get them: at the armoury's price, and with the bullet named beside bare dice. */
export function linesForPlay({ lines, stock }: Offered, edition: Edition): GunLine[] {
  const price = stock?.price ?? null;
  return lines.map((line) => {
    const { text, damage } = line;
    const isBare = edition === '3e' && damage && text.damage === formatEditionDamage(damage, edition);
    if (!isBare && price === null) return line;
    const cost = price === null ? text.cost : formatCost(price);
    return {
      ...line,
      text: { ...text, cost, damage: isBare ? formatDamageInFull(damage, edition, SHORT_BULLET_WORDS) : text.damage },
    };
  });
}
