import type { Page } from '@playwright/test'

export interface Shot {
  label: string
  png: Buffer
}

/** Lays screenshots out in a labelled grid. The app's own page does the drawing, so no image library is needed. */
export async function montage(
  page: Page,
  shots: Shot[],
  columns: number,
  tileWidth: number,
): Promise<Buffer> {
  const tiles = shots.map(({ label, png }) => ({ label, base64: png.toString('base64') }))
  const sheet = await page.evaluate(
    async ({ tiles, columns, tileWidth }) => {
      const gap = 24
      const images = await Promise.all(
        tiles.map(({ base64 }) =>
          createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))])),
        ),
      )
      const tileHeight = Math.max(...images.map((image) => (image.height * tileWidth) / image.width))
      const canvas = document.createElement('canvas')
      canvas.width = columns * (tileWidth + gap) + gap
      canvas.height = Math.ceil(tiles.length / columns) * (tileHeight + gap) + gap
      const context = canvas.getContext('2d')
      if (!context) throw new Error('No canvas to draw on')
      context.fillStyle = '#555'
      context.fillRect(0, 0, canvas.width, canvas.height)
      Object.assign(context, { fillStyle: '#fff', font: '700 14px Nunito', imageSmoothingQuality: 'high' })
      images.forEach((image, index) => {
        const x = gap + (index % columns) * (tileWidth + gap)
        const y = gap + Math.floor(index / columns) * (tileHeight + gap)
        context.drawImage(image, x, y, tileWidth, (image.height * tileWidth) / image.width)
        context.fillText(tiles[index]?.label ?? '', x, y - 5)
      })
      return canvas.toDataURL('image/png')
    },
    { tiles, columns, tileWidth },
  )
  return Buffer.from(sheet.slice(sheet.indexOf(',') + 1), 'base64')
}
