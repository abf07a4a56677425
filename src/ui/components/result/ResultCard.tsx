import type { RollSummary } from './summary';
import './card.css';

/** Above this count of characters, the dock sets the card in smaller type. */
const DENSE_TEXT_LENGTH = 56;

/**
 * `rollerName` has its own line, because it does not fit beside the roll's name on a narrow screen.
 */
export function ResultCard({ summary, rollerName }: { summary: RollSummary; rollerName?: string }) {
  const {
    name,
    suffix,
    die,
    dieCaption,
    shape,
    highlight,
    verdict,
    headline = verdict,
    mark: markClass,
    tone,
    detail,
    faces,
    footnote,
    track,
  } = summary;
  const isDense =
    [rollerName, name, suffix, headline, detail, footnote].join('').length > DENSE_TEXT_LENGTH;
  return (
    <span class={`card ${tone} ${highlight ?? ''}${isDense ? ' dense' : ''}`}>
      <span class="face">
        <b class={`die ${shape}`} style={{ '--digits': die.length }}>
          {die}
        </b>{' '}
        {dieCaption && <small>{dieCaption}</small>}
      </span>{' '}
      <span class={rollerName ? 'words named' : 'words'}>
        {rollerName && <small class="name">{rollerName}</small>}
        <span class={headline ? undefined : 'title'}>
          <span class="name">{name}</span>
          <span>{suffix}</span>
        </span>{' '}
        {headline && <strong class={markClass}>{headline}</strong>} <small>{detail}</small>{' '}
        {faces && <small class="faces">{faces}</small>} {footnote && <small>{footnote}</small>}
        {track && !footnote && (
          <i
            class="track"
            style={{ '--from': track.from, '--to': track.to, '--at': track.marker }}
          />
        )}
      </span>
    </span>
  );
}
