<script lang="ts">
  let { id }: { id?: string } = $props();
</script>

<main><h1>{id}</h1></main>
