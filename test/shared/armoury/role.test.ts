import { expect, test } from 'vitest';
import { roleOf } from '#shared/armoury/role.ts';
import { bookGun } from './book-gun.ts';

test.each([
  ['pistol', { st: '10' }, 'sidearm'],
  ['pistol', { st: '11' }, 'heavy-pistol'],
  ['pistol', { st: '11', rof: '15' }, 'smg'],
  ['pistol', { bulk: '-1', weight: '1.4' }, 'holdout'],
  ['pistol', { bulk: '-1', weight: '1.5' }, 'sidearm'],
  ['pistol', { damage: '3d(2) burn' }, 'sidearm'],
  ['rifle', { bulk: '-4', weight: '8.9' }, 'carbine'],
  ['rifle', { bulk: '-4', weight: '9' }, 'rifle'],
  ['rifle', { bulk: '-5', acc: '5+2', rof: '3' }, 'marksman'],
  ['rifle', { bulk: '-5', acc: '5+2', rof: '12' }, 'rifle'],
  ['rifle', { bulk: '-7', rof: '1' }, 'marksman'],
  ['rifle', {}, 'rifle'],
  ['rifle', { damage: 'sw+1 imp' }, null],
  ['rifle', { damage: '1d+2 imp' }, null],
  ['rifle', { damage: '1d+2 pi', skill: 'Sling' }, null],
  ['musket', { bulk: '-7' }, 'rifle'],
  ['musket', { bulk: '-5' }, 'carbine'],
  ['machine-gun', {}, 'support'],
  ['machine-gun', { damage: '7dx3 cr ex' }, null],
  ['shotgun', { rof: '6' }, 'shotgun'],
] as const)('a %s with %o has the role %s', (configuration, stats, role) => {
  expect(roleOf(configuration, bookGun('Gun', { damage: '2d pi', ...stats }).lines[0]!)).toBe(role);
});
