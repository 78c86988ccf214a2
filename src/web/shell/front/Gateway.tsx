import type { ReactElement } from 'react';

const STONES = 13;
const STEPS = 9;

/** The front page's backdrop: an arch in a torchlit wall, and stairs going down. */
export function Gateway(): ReactElement {
  const opening = 'M570 900V400a230 230 0 0 1 460 0v500z';
  return (
    <svg className="gateway" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <defs>
        <pattern id="gateway-wall" width="240" height="120" patternUnits="userSpaceOnUse">
          <rect width="240" height="120" fill="#15110e" />
          <path d="M2 2h136v56H2zM-58 62H58v56H-58zM182 62h116v56H182z" fill="#54473a" />
          <path d="M142 2h96v56h-96z" fill="#473c32" />
          <path d="M62 62h116v56H62z" fill="#5e5041" />
          <path d="M2 3h136M142 3h96M0 63h58M62 63h116M182 63h58" stroke="#7d6b55" strokeWidth="2" />
        </pattern>
        <filter id="gateway-grain" x="0" y="0" width="1" height="1">
          <feTurbulence type="fractalNoise" baseFrequency="0.035" numOctaves="4" />
          <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1.5 0 0 0 -0.4" />
        </filter>
        <radialGradient id="gateway-glow">
          <stop stopColor="#ffd98a" stopOpacity="0.85" />
          <stop offset="0.12" stopColor="#ff9a3c" stopOpacity="0.45" />
          <stop offset="1" stopColor="#d9541a" stopOpacity="0" />
        </radialGradient>
        <radialGradient id="gateway-dark" r="0.62">
          <stop offset="0.35" stopColor="#07060a" stopOpacity="0.15" />
          <stop offset="1" stopColor="#07060a" stopOpacity="0.97" />
        </radialGradient>
      </defs>
      <rect width="1600" height="900" fill="url(#gateway-wall)" />
      {Array.from({ length: STONES }, (_, stone) => (
        <path
          key={stone}
          d="M769 172l-10-74h82l-10 74z"
          transform={`rotate(${(stone - (STONES - 1) / 2) * 15.4} 800 400)`}
          className="gateway-stone"
        />
      ))}
      {[438, 530, 622, 714, 806].flatMap((y) =>
        [494, 1030].map((x) => <rect key={`${x},${y}`} x={x} y={y} width="76" height="92" className="gateway-stone" />),
      )}
      <rect width="1600" height="900" filter="url(#gateway-grain)" />
      <path d={opening} fill="#07060a" />
      {Array.from({ length: STEPS }, (_, step) => (
        <rect
          key={step}
          x={570 + step * 17}
          y={862 - step * (38 - step * 1.3)}
          width={460 - step * 34}
          height={32 - step * 2.4}
          fill="#54473a"
          opacity={0.55 - step * 0.06}
        />
      ))}
      <rect width="1600" height="900" fill="url(#gateway-dark)" />
      {[380, 1220].map((x) => (
        <g key={x} transform={`translate(${x} 250)`}>
          <circle r="400" fill="url(#gateway-glow)" />
          <path d="M-17 22h34l-9 22-4 96h-8l-4-96z" fill="#140e09" />
          <path
            d="M2-58C6-30 24-22 22 2 20 18 10 24 0 24S-22 16-22 0c0-14 10-18 12-32 8 4 10-12 12-26z"
            fill="#f58a2e"
          />
          <path d="M0-18C4-6 12 0 11 10 10 20-10 20-11 10-12 0-3-6 0-18z" fill="#fff0b8" />
        </g>
      ))}
    </svg>
  );
}
