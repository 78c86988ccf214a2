import { memo, type ReactElement } from 'react';
import { housesOfCity, inCity, lineThrough, RIVER, ROADS, samples } from './streets';

const ROOFS = ['#7d4634', '#4d5668', '#8c5a3c', '#5d4a52', '#3f4a5c', '#6f3c32'];
const TOWERS = 18;

/** Nerekhall by night, from above. */
export const Rooftops = memo(function Rooftops(): ReactElement {
  const wall = `${lineThrough(samples(TOWERS, (turn) => inCity(turn, 1.02)))}Z`;
  const river = lineThrough(RIVER);
  const roads = ROADS.map(lineThrough).join('');
  return (
    <g aria-hidden strokeLinejoin="round">
      <radialGradient id="d2-lamplight">
        <stop stopColor="#ffc26a" stopOpacity="0.4" />
        <stop offset="1" stopColor="#ffc26a" stopOpacity="0" />
      </radialGradient>
      <path d={wall} fill="#2c2823" stroke="#0006" strokeWidth="60" />
      <g fill="none">
        <path d={river} stroke="#0b1216" strokeWidth="50" />
        <path d={river} stroke="#1d3d50" strokeWidth="40" />
        <path d={river} stroke="#3d7088" strokeWidth="2" strokeDasharray="22 30" transform="translate(0 8)" />
        <path d={river} stroke="#3d7088" strokeWidth="2" strokeDasharray="14 41" transform="translate(0 -7)" />
        <path d={roads} stroke="#15120f" strokeWidth="14" />
        <path d={roads} stroke="#655a49" strokeWidth="10" />
      </g>
      <ellipse rx="66" ry="52" fill="#655a49" />
      {housesOfCity().map(({ x, y, degrees, width, depth, shade }, place) => (
        <g key={place} transform={`translate(${x} ${y}) rotate(${degrees}) translate(${-width / 2} ${-depth / 2})`}>
          <rect
            width={width}
            height={depth}
            fill={ROOFS[Math.floor(shade * ROOFS.length)]}
            stroke="#0d0b0a"
            strokeWidth="1.5"
          />
          <path d={`M0 ${depth}l5 ${-depth / 2}H${width - 5}l5 ${depth / 2}z`} fill="#0005" />
          <path d={`M0 0l5 ${depth / 2}H${width - 5}L${width} 0`} fill="#fff1" stroke="#fff2" />
          {place % 5 === 0 && <circle cx={width / 2} cy={depth + 2} r="2" fill="#ffd27a" />}
        </g>
      ))}
      <path d={wall} fill="none" stroke="#0d0b0a" strokeWidth="17" />
      <path d={wall} fill="none" stroke="#77736d" strokeWidth="12" />
      <path d={wall} fill="none" stroke="#45423f" strokeWidth="5" strokeDasharray="6 5" />
      {samples(TOWERS, (turn) => inCity(turn, 1.02)).map(({ x, y }, place) => (
        <g key={place}>
          <circle cx={x} cy={y} r="15" fill="#85817a" stroke="#0d0b0a" strokeWidth="2.5" />
          <circle cx={x} cy={y} r="9" fill="#3f4a5c" stroke="#222" />
        </g>
      ))}
      <ellipse rx="420" ry="320" fill="url(#d2-lamplight)" />
    </g>
  );
});
