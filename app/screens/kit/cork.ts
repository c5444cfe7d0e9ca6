// Paints one seamless tile of cork, which costs no download, for the `.cork` class to repeat.

const TILE_PX = 384;
const GRANULES_PER_SHADE = 1100;
const SHADES = ['#4c2e16', '#7a4f28', '#59371b', '#86592e', '#684120', '#936536', '#3d2310', '#714823'];

export function hangCork(): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: TILE_PX, height: TILE_PX });
  // Kept off the GPU, since it is read back at once.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return;
  pen.fillStyle = '#664120';
  pen.fillRect(0, 0, TILE_PX, TILE_PX);
  for (const [layer, shade] of SHADES.entries()) {
    pen.fillStyle = shade;
    const size = 7 - layer * 0.6;
    for (let granule = 0; granule < GRANULES_PER_SHADE; granule++) {
      const [x, y] = [Math.random() * TILE_PX, Math.random() * TILE_PX];
      const [width, height] = [1 + Math.random() * size, 1 + Math.random() * size * 0.6];
      pen.fillRect(x, y, width, height);
      if (x + width > TILE_PX) pen.fillRect(x - TILE_PX, y, width, height);
      if (y + height > TILE_PX) pen.fillRect(x, y - TILE_PX, width, height);
    }
  }
  document.documentElement.style.setProperty('--cork-tile', `url(${canvas.toDataURL('image/jpeg', 0.85)})`);
}
