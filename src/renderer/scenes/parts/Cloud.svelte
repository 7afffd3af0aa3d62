<script lang="ts">
  import { paint } from '../palette'
  import Place from './Place.svelte'
  import Shape from './Shape.svelte'
  import Stroke from './Stroke.svelte'

  interface Props {
    x: number
    y: number
    size?: number
    mirrored?: boolean
    colour?: string
  }

  let { colour = paint.cloud, ...place }: Props = $props()
</script>

<Place {...place}>
  <Shape
    d="M-32 12C-46 12 -44 -6 -29 -4C-30 -22 -4 -28 3 -12C12 -20 26 -13 25 -3C42 -6 45 12 30 12Q0 14 -32 12Z"
    {colour}
    width={1.4}
  />
  <Stroke d="M3 -12Q5 -8 4 -5M-16 19L6 19M14 19L22 19" width={1.1} />
</Place>
