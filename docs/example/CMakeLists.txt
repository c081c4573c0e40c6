cmake_minimum_required(VERSION 3.20)
project(Duel LANGUAGES CXX)

find_package(Glacis REQUIRED)

add_executable(duel duel.cpp)
target_link_libraries(duel PRIVATE Glacis::sim)
