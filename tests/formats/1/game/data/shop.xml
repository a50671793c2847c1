<Shop Version="7" Owner="Renée">
  <Greeting>Good day</Greeting>
</Shop>
