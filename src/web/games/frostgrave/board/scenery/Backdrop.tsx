import { memo, type ReactElement, useEffect, useRef } from 'react';
import type { Terrain } from '../../../../../games/frostgrave/geometry/piece';
import type { Scenery } from '../../../../../games/frostgrave/model/state';
import { grown } from '../../../../board/geometry';
import { VOID } from '../../../../board/scenery/bake';
import { newPen, slab } from '../../../../board/scenery/brush';
import { texture } from '../../../../board/scenery/textures';
import { boxOfTable } from '../scale';
import { paintGround, SURROUND } from './ground';
import { paintLight } from './light';
import { paintPieces, plotOf } from './pieces';

/** The last bare table. A spell that changes the terrain leaves it as it is. */
let bare: { name: string; canvas: HTMLCanvasElement } | undefined;

function bake(terrain: Terrain, scenery: Scenery): HTMLCanvasElement {
  const table = boxOfTable(terrain);
  const sheet = grown(table, SURROUND);
  const name = [scenery, terrain.width, terrain.depth].join();
  if (bare?.name !== name) {
    const ground = newPen(sheet.width, sheet.height);
    ground.translate(SURROUND, SURROUND);
    paintGround(ground, table, scenery);
    bare = { name, canvas: ground.canvas };
  }
  const pen = newPen(sheet.width, sheet.height);
  const plots = terrain.pieces.map(plotOf);
  pen.drawImage(bare.canvas, 0, 0);
  pen.translate(SURROUND, SURROUND);
  pen.lineCap = pen.lineJoin = 'round';
  paintPieces(pen, plots, scenery);
  pen.globalCompositeOperation = 'overlay';
  slab(pen, sheet, texture(pen, 'grain'));
  paintLight(pen, sheet, table, plots, scenery);
  pen.globalCompositeOperation = 'lighten';
  slab(pen, sheet, VOID);
  return pen.canvas;
}

/** The ground and the terrain, painted again whenever the terrain is another object. */
export const Backdrop = memo(function Backdrop(props: { terrain: Terrain; scenery: Scenery }): ReactElement {
  const { terrain, scenery } = props;
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      holder.current?.replaceChildren(bake(terrain, scenery));
      holder.current?.setAttribute('data-baked', 'true');
    });
    return () => clearTimeout(timer);
  }, [terrain, scenery]);
  return <div ref={holder} className="board-scenery" style={{ left: -SURROUND, top: -SURROUND }} aria-hidden />;
});
