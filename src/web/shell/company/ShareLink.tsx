import { type ReactElement, useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';
import { Button } from '../../ui/Button';

function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { data, size } = useMemo(() => encode(text, { ecc: 'M', border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code: ${label}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}

interface ShareLinkProps {
  label: string;
  help: string;
  link: string;
  /** Its code is on show from the start. */
  withCode?: boolean;
  /** It is kept off the screen, where others might see it. */
  secret?: boolean;
}

export function ShareLink({ label, help, link, withCode = false, secret }: ShareLinkProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [showsCode, setShowsCode] = useState(withCode);
  const [copied, setCopied] = useState<boolean>();
  const isHidden = secret === true && !showsCode && copied !== false;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // A page on a home network has no clipboard.
      setCopied(false);
      field.current?.select();
    }
  };
  return (
    <div className="share-link">
      <div>
        <b>{label}</b>
        <small className="faint">
          {copied === false ? 'The link is selected. Copy it with Ctrl+C, or a long press.' : help}
        </small>
        <div className="row">
          <input
            ref={field}
            readOnly
            aria-label={label}
            className={isHidden ? 'veiled' : undefined}
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <Button onClick={() => void copy()}>{copied ? 'Copied' : 'Copy'}</Button>
          {!withCode && (
            <Button aria-pressed={showsCode} onClick={() => setShowsCode(!showsCode)}>
              QR code
            </Button>
          )}
        </div>
      </div>
      {showsCode && <QrCode text={link} label={label} />}
    </div>
  );
}
