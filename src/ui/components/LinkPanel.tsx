import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Result } from '../../core/result';
import type { FormatError } from '../../formats/format-error';
import { createLink } from '../../formats/link/create-link';
import type { LinkContent } from '../../formats/link/parse-link';
import { getAppUrl } from '../../platform/url';
import { AfterPaint } from '../controls/incremental-render';
import { formatError } from '../error-messages';
import { CopyableText } from './CopyableText';
import { createLazyComponent } from './lazy';

// Discord turns a longer message into an attachment.
const MAX_CHAT_MESSAGE_LENGTH = 1900;

const LazyQrCode = createLazyComponent(async () => (await import('./QrCode')).QrCode);

const LinkDetails = ({ url }: { url: string }) => (
  <>
    <CopyableText label="Link" text={url} rows={2} copyLabel="Copy link" isLink />
    {url.length > MAX_CHAT_MESSAGE_LENGTH && (
      <p role="alert">
        At {url.length} characters, this link is too long for most chats. Send a file instead.
      </p>
    )}
    <AfterPaint render={() => <LazyQrCode url={url} />} />
  </>
);

/**
 * Builds the link on mount, so that Copy can write to the clipboard synchronously in its click
 * handler.
 */
export function LinkPanel({
  shared,
  renderFooter,
}: {
  shared: LinkContent;
  renderFooter?: () => ComponentChildren;
}) {
  const [link, setLink] = useState<Result<string, FormatError>>();
  useLayoutEffect(() => {
    createLink(getAppUrl(), shared).then(setLink);
  }, Object.values(shared));
  if (!link) return null;
  return (
    <>
      {link.ok ? (
        <LinkDetails url={link.value} />
      ) : (
        <p role="alert">{formatError(link.error)} Send a file instead.</p>
      )}
      {renderFooter && <AfterPaint render={renderFooter} />}
    </>
  );
}
