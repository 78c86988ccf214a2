import { SCHOOLS, type Warband } from '../model/warband';

const words = (text: string): string[] => text.trim().split(/\s+/);

const PEOPLE = words(`
  Aldith Anso Arnulf Berrin Bettris Brann Cade Cerys Corvin Dagny Dorn Drusa Edda Egil Elsbet Faro Fenna Fulk Garrod
  Gerd Gisla Hakon Hesper Hob Ilka Ingo Isaut Jannik Jory Jutta Kell Kestrin Kolya Lark Lenz Liesl Maddoc Marit Mott
  Nessa Njal Norrin Odda Orrin Osk Pell Petra Piers Quill Ragna Renn Rook Sabeth Sigrun Stig Tace Tobbe Torvald Ulla
  Ulric Una Vanko Veit Vesna Wat Wenna Wick Yeva Yorick Ysolt Zelka Zoran Bram Carys Dunstan Eirik Freyde Gunnar Hilde
  Ivo`);
const BEASTS = words('Ash Biter Cinder Flurry Grip Hoar Juniper Mutton Nettle Rime Sleet Smoke Tallow Thistle Whin');
const MACHINES = words('Anvil Bellows Clank Cog Kettle Lintel Plumb Ratchet Rivet Tock Trivet');

function poolFor(profile: string): string[] {
  if (profile.endsWith('-construct')) return MACHINES;
  return ['war-hound', 'bear', 'wolf', 'snow-leopard', 'ice-toad'].includes(profile) ? BEASTS : PEOPLE;
}

/** A name that nobody in the warband has. Each school starts at its own place in the list, so rivals seldom share one. */
export function nameFor(band: Warband, profile: string, serial: number): string {
  const pool = poolFor(profile);
  const start = (SCHOOLS.indexOf(band.school) + serial * SCHOOLS.length + Math.floor(serial / 8)) % pool.length;
  const inOrder = [...pool.slice(start), ...pool.slice(0, start)];
  return inOrder.find((name) => band.members.every((member) => member.name !== name)) ?? `Recruit ${serial}`;
}
