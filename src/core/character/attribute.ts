export const ATTRIBUTE_NAMES = {
  iq: 'I.Q.',
  me: 'M.E.',
  ma: 'M.A.',
  ps: 'P.S.',
  pp: 'P.P.',
  pe: 'P.E.',
  pb: 'P.B.',
  spd: 'Spd',
} as const;

export type Attribute = keyof typeof ATTRIBUTE_NAMES;
export const ATTRIBUTES = Object.keys(ATTRIBUTE_NAMES) as Attribute[];
