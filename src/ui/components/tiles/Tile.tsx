import type { ComponentChildren } from 'preact';
import { ATTRIBUTE_NAMES } from '../../../core/character/attribute';
import type { Character } from '../../../core/character/character';
import { isPinned } from '../../../core/character/character';
import type { RollOption } from '../../../core/character/roll-request';
import { getRollOptionKey, type RollRequest } from '../../../core/character/roll-request';
import { memoizeByIdentity } from '../../../core/memoize';
import { buildSkillCheck } from '../../../core/rating/checks';
import { type Check, computeSuccessChance } from '../../../core/roll/check';
import { withModifier } from '../../../core/roll/modifiers';
import { createSkillAction, type RollAction } from '../../../state/rolling';
import { withSlashBreaks } from '../../controls/slash-breaks';
import { openScreen } from '../../navigation';
import { activeCharacter, getDockModifiers, isChoosingOptions, performRoll } from '../../session';
import { formatCheckTarget } from '../result/summary';
import { createPressRef } from './press';
import './tiles.css';

type Props = {
  character: Character;
  button: RollOption;
  valueText: string;
  /** Replaces the label, when the surrounding row provides the context. */
  caption?: string;
  /** Small text above the value. */
  valueCaption?: string;
  /** Rendered instead of `valueText`. */
  valueContent?: ComponentChildren;
  /** Small text below the label. It is the accessible description, and so is in parentheses. */
  note?: string;
  variant?: string;
  /** How much of the tile is filled, from 0 to 1. */
  fillRatio?: number;
  /** The roll that a tap performs. Without it, a tap calls `onOpenOptions`. */
  action?: RollAction;
  onOpenOptions: () => void;
};

/** A word this long may not fit beside the value on a narrow phone. */
const LONG_WORD_PATTERN = /[^\s-]{11}/;

/**
 * Must not use hooks: the wrappers below and the Skills tab call it as a plain function, because a
 * component per tile would slow launch.
 */
export function Tile(props: Props) {
  const {
    character,
    button,
    valueText,
    caption = button.label,
    note,
    valueCaption,
    variant = '',
    fillRatio,
    action,
    onOpenOptions,
  } = props;
  const getAction = () => (isChoosingOptions.value ? undefined : action);
  const handleTap = () => (action && getAction() ? performRoll(action) : onOpenOptions());
  const isPercent = valueText.endsWith('%');
  const name = withSlashBreaks(caption);
  const value = props.valueContent ?? (isPercent ? valueText.slice(0, -1) : valueText);
  return (
    <button
      key={getRollOptionKey(button.request)}
      type="button"
      class={`tile ${variant}${isPinned(character, button.request) ? ' pinned' : ''}${LONG_WORD_PATTERN.test(caption) ? ' long' : ''}`}
      style={fillRatio ? { '--share': `${100 * fillRatio}%` } : undefined}
      aria-label={`${button.label} ${valueText}`}
      aria-description={note || undefined}
      ref={createPressRef({ getAction, onTap: handleTap, onLongPress: onOpenOptions })}
    >
      <span>{note ? [name, <small key="note"> ({note})</small>] : name}</span>
      <b class={isPercent ? 'percent' : undefined}>
        {valueCaption
          ? [
              <small key="caption" class="caption">
                {valueCaption}{' '}
              </small>,
              value,
            ]
          : value}
      </b>
    </button>
  );
}

/**
 * A tile that shows the target of `baseCheck` with the dock's modifier applied. Must not use hooks
 * either.
 */
export function CheckTile({
  baseCheck,
  variant = '',
  ...props
}: Omit<Props, 'valueText'> & { baseCheck: Check }) {
  const check = withModifier(baseCheck, getDockModifiers());
  return Tile({
    ...props,
    variant: check.modifier ? `${variant} modified` : variant,
    valueText: formatCheckTarget(check),
    fillRatio: check.method === 'd20' ? 0 : computeSuccessChance(check),
  });
}

const activeSubject = {
  get character() {
    return activeCharacter.peek() as Character;
  },
};

const getCheckCache = memoizeByIdentity(
  (_: Character) => new WeakMap<RollRequest, Check | undefined>(),
);

/** Must not use hooks either. */
export function SkillTile(
  props: Pick<Props, 'character' | 'button' | 'caption'> & { variant?: string },
) {
  const { character, button } = props;
  const { request } = button;
  const checks = getCheckCache(character);
  const baseCheck = checks.get(request) ?? buildSkillCheck(character, request);
  checks.set(request, baseCheck);
  if (!baseCheck || !activeCharacter.peek()) return null;
  const assumed = baseCheck.terms.find((term) => term.assumed)?.assumed;
  return CheckTile({
    ...props,
    baseCheck,
    action: createSkillAction(activeSubject, request),
    note: assumed && (props.variant ? 'assumed' : `${ATTRIBUTE_NAMES[assumed]} assumed`),
    onOpenOptions: () => openScreen('options', { button }),
  });
}
